"""How to play, written for the rules in play and for who is playing."""

from collections.abc import Callable
from typing import NamedTuple, NotRequired, TypedDict

from giza_widget.advice.traps import KINDS
from giza_widget.board.messages import Message, freed, lone_card_rule
from giza_widget.engine.cards import rank_label
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules, facts_of
from giza_widget.support.languages import Language
from giza_widget.support.words import counted

TIPS = {
    "count_the_pairs": "Before you take a pair, check that it leaves no card without a partner.",
    "partner_covering_more": "Of two partners, take the one that covers more cards.",
    "spare_the_columns": "Use the pyramid's cards first, and spare the columns.",
    "uncover_most": "Choose the move that frees most cards.",
}
"""By the names of their strategies, which docs/win-rates.md measures."""
GIZA_TIPS = ("partner_covering_more", "spare_the_columns", "count_the_pairs")
PYRAMID_TIPS = ("count_the_pairs", "partner_covering_more", "uncover_most")


class TrapHelp(TypedDict):
    """Each of `piles` has its ranks from the bottom to the top."""

    name: str
    text: str
    piles: list[list[str]]
    example: str


class HelpPage(TypedDict):
    lines: list[str]
    pairs: list[str]
    tips: NotRequired[list[str]]
    traps: NotRequired[list[TrapHelp]]


class Manual(NamedTuple):
    welcome: Callable[[Position, Language], Message]
    page: Callable[[Rules, Language], HelpPage]


def _welcome(position: Position, _: Language) -> Message:
    rules = position.rules
    text = f"Pair free cards that total {rules.target}. {lone_card_rule(rules, _)}".strip()
    return Message(text, aside=f"{position.deal.title}. {freed(position.free_cards, position, _)}")


def _readers_welcome(position: Position, _: Language) -> Message:
    rules = position.rules
    return Message(
        f"Each move pairs free cards that total {rules.target}. {lone_card_rule(rules, _)}"
    )


def _players_page(rules: Rules, _: Language) -> HelpPage:
    page = _rules_page(rules, _)
    lines = [*page["lines"], "Click or tap two cards, or drag one onto the other."]
    tips = [TIPS[name] for name in (PYRAMID_TIPS if rules.has_stock else GIZA_TIPS)]
    return {**page, "lines": lines, "tips": tips}


def _rules_page(rules: Rules, _: Language) -> HelpPage:
    target, alone = rules.target, lone_card_rule(rules, _)
    goal = "the pyramid" if rules.goal == "pyramid" else f"all {len(rules.deck)} cards"
    courts = ", a jack 11, a queen 12 and a king 13" if target == 13 else ""
    lines = [
        f"Clear {goal} by pairing free cards that total {target}. {alone}".strip(),
        f"An ace is 1{courts}. Suits never matter.",
        "A card is free when no card covers it. Free cards are white, and show their pictures.",
        *(_stock_help(rules) if rules.has_stock else ()),
    ]
    if rules.overlap:
        lines.append("A free pyramid card may also pair with a pyramid card that it alone covers.")
    facts = rules.facts or facts_of(target)
    pairs = [" + ".join(map(rank_label, fact)) for fact in facts]
    return HelpPage(lines=lines, pairs=pairs, traps=_trap_help(rules))


def _trap_help(rules: Rules) -> list[TrapHelp]:
    """The examples have pairs that make 13."""
    return [
        TrapHelp(
            name=kind.name.capitalize(),
            text=f"{kind.meaning} {kind.tip}",
            piles=[pile.split() for pile in kind.example],
            example=kind.example_text,
        )
        for kind in KINDS.values()
        if rules.target == 13
    ]


def _stock_help(rules: Rules) -> list[str]:
    lines = ["Draw turns the stock's next card onto the waste. The waste's top card is free."]
    if rules.stock_top:
        lines.append("The stock's next card is free too, and may pair with the waste's top card.")
    if rules.passes == 1:
        return [*lines, "You go through the stock once."]
    limit = counted(rules.passes, "pass", "passes") if rules.passes else "any number of passes"
    return [*lines, f"When the stock is empty, Redeal turns the waste over. You have {limit}."]


def _puzzle_page(rules: Rules, _: Language) -> HelpPage:
    page = _rules_page(rules, _)
    how = (
        "Find the move after which the game can still be won, and make it or choose it from the "
        "list. The puzzles get harder as you get them right at the first try."
    )
    return {**page, "lines": [how, *page["lines"]]}


def _setting_up_welcome(position: Position, _: Language) -> Message:
    return Message("Tap a place, and then tap or type its card. Suits can be left out.")


def _setting_up_page(rules: Rules, _: Language) -> HelpPage:
    lines = [
        "Each rank goes to the marked place, and the next place is marked. A suit goes to the "
        "card that you have just placed. Unless every card has one, none is shown.",
        "Leave a place empty where the card is gone.",
        "In Pyramid, place only the stock cards that you have seen. The rest are unknown, and you "
        "name each as it comes up. If cards have been removed by then, enter them under Gone.",
        "You can also paste a position or a deal.",
    ]
    return HelpPage(lines=lines, pairs=[])


def _childs_welcome(position: Position, _: Language) -> Message:
    text = f"{_task(position.rules, _)} {lone_card_rule(position.rules, _)}".strip()
    return Message(text, aside=freed(position.free_cards, position, _))


def _childs_page(rules: Rules, _: Language) -> HelpPage:
    """Write a child's Help. It lists no pairs, since the child is here to find them."""
    lines = [
        _task(rules, _),
        _("Sandy cards are covered."),
        _("A card can go with the one under it.") if rules.overlap else "",
        lone_card_rule(rules, _),
        _("No card to go with yours? Tap No partner."),
        _("Right answers with no hint win stars."),
        _("Need a new card? Tap the pile.") if rules.has_stock else "",
    ]
    return HelpPage(lines=[line for line in lines if line], pairs=[])


def _check_page(rules: Rules, _: Language) -> HelpPage:
    lines = [_("Tap the missing number."), _("If you are not sure, tap I don't know.")]
    return HelpPage(lines=lines, pairs=[])


def _task(rules: Rules, _: Language) -> str:
    return _("Tap two cards that make {target}.", target=rules.target)


FOR_ADULTS = Manual(_welcome, _players_page)
FOR_SETTING_UP = Manual(_setting_up_welcome, _setting_up_page)
FOR_PUZZLES = Manual(_welcome, _puzzle_page)
FOR_READERS = Manual(_readers_welcome, _rules_page)
FOR_CHILDREN = Manual(_childs_welcome, _childs_page)
FOR_THE_CHECK = Manual(_childs_welcome, _check_page)
