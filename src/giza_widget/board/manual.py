"""How to play, written for the rules in play and for who is playing."""

from collections.abc import Callable
from typing import NamedTuple, TypedDict

from giza_widget.board.messages import lone_card_rule
from giza_widget.board.tips import Tips, tips_for
from giza_widget.engine.cards import rank_label
from giza_widget.engine.rules import Rules, facts_of
from giza_widget.engine.words import counted


class HelpPage(TypedDict):
    lines: list[str]
    pairs: list[str]
    tips: Tips | None


class Manual(NamedTuple):
    task: str
    """How the board's first words begin. The target follows."""
    page: Callable[[Rules], HelpPage]


def _rules_page(rules: Rules) -> HelpPage:
    target = rules.target
    goal = "the pyramid" if rules.goal == "pyramid" else f"all {len(rules.deck)} cards"
    courts = ", a jack 11, a queen 12 and a king 13" if target == 13 else ""
    lines = [
        f"Clear {goal} by pairing free cards that total {target}. {lone_card_rule(rules)}".strip(),
        f"An ace is 1{courts}. Suits never matter.",
        "A card is free when no card covers it. Free cards are white, and show their pictures.",
        *(_stock_help(rules) if rules.has_stock else ["The front card of each column is free."]),
    ]
    if rules.overlap:
        lines.append("A free pyramid card may also pair with a pyramid card that it alone covers.")
    lines.append("Click or tap two cards, or drag one onto the other.")
    facts = rules.facts or facts_of(target)
    pairs = [" + ".join(map(rank_label, fact)) for fact in facts]
    return HelpPage(lines=lines, pairs=pairs, tips=tips_for(rules))


def _stock_help(rules: Rules) -> list[str]:
    lines = ["Draw turns the stock's next card onto the waste. The waste's top card is free."]
    if rules.stock_top:
        lines.append("The stock's next card is free too, and may pair with the waste's top card.")
    if rules.passes == 1:
        return [*lines, "You go through the stock once."]
    limit = counted(rules.passes, "pass", "passes") if rules.passes else "any number of passes"
    return [*lines, f"When the stock is empty, Redeal turns the waste over. You have {limit}."]


def _childs_page(rules: Rules) -> HelpPage:
    """It lists no pairs: those are what the child is here to find."""
    lines = [
        f"Find two bright cards that make {rules.target}. Tap one, then the other.",
        "Sandy cards are covered. They turn bright when the cards on them have gone.",
        lone_card_rule(rules),
        "Can you see no bright card to go with yours? Press No partner.",
        "Right answers with no hint win you stars.",
        "Need a new card? Tap the pile." if rules.has_stock else "",
    ]
    return HelpPage(lines=[line for line in lines if line], pairs=[], tips=None)


FOR_ADULTS = Manual("Pair free cards that total", _rules_page)
FOR_CHILDREN = Manual("Find two bright cards that make", _childs_page)
