"""What the board says, on screen and to screen readers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from giza_widget.board.protocol import Offer
from giza_widget.drawing.sketch import Sketch
from giza_widget.engine.cards import DECK, SUIT_NAMES, Card, rank_name
from giza_widget.engine.moves import DRAW, REDEAL, Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.engine.tree import Node
from giza_widget.support.languages import Language
from giza_widget.support.words import listed

Tone = Literal["plain", "move", "good", "retry", "refusal", "fault"]

_BY_LABEL = {card.label: card for card in DECK}
_LABEL = re.compile("|".join(_BY_LABEL))


@dataclass(frozen=True)
class Message:
    text: str
    tone: Tone = "plain"
    cards: tuple[Card, ...] = ()
    """The cards that a refusal nudges."""
    marked: Move | tuple[Card, ...] | Sketch | None = None
    """What to point out on the table for as long as the message stands."""
    offers: tuple[Offer, ...] = ()
    aside: str = ""
    """Added for screen readers only, since sighted players can see it on the table."""


def spoken(text: str, _: Language) -> str:
    """Spell cards out: screen readers call 9♥ "nine black heart suit"."""

    def name(label: re.Match[str]) -> str:
        card = _BY_LABEL[label[0]]
        return _("{rank} of {suit}", rank=_(rank_name(card.value)), suit=_(SUIT_NAMES[card.suit]))

    return _LABEL.sub(name, text)


def lone_card_rule(rules: Rules, _: Language) -> str:
    if rules.facts is not None:
        return ""
    return _("A king goes alone.") if rules.target == 13 else _("A ten goes alone.")


def progress(position: Position, _: Language) -> str:
    counts = {"cleared": position.cleared, "all": position.goal_size}
    if position.rules.goal == "pyramid":
        return _("{cleared} of {all} pyramid cards", **counts)
    return _("{cleared} of {all} cards", **counts)


def change(before: Node, after: Node, _: Language) -> Message:
    """Say how the game got from one place to another, and what that set free."""
    if before is after:
        text = _("At move {number}.", number=after.depth) if after.parent else _("At the start.")
    elif played := _one_step(before, after):
        text = " ".join(_played(node, _) for node in played)
    elif undone := _one_step(after, before):
        turns = {DRAW: _("the draw"), REDEAL: _("the redeal")}
        moves = (turns.get(it.move) or after.position.name_of(it.move) for it in undone if it.move)
        text = _("Took back {moves}.", moves=listed(moves, _("and")))
    elif after.parent is None:
        text = _("Back at the start.")
        text += f" {_('Redo replays your moves.')}" if after.last_played else ""
    else:
        text = _("Now at move {number}.", number=after.depth)
    return _with_freed_cards(text, before.position, after.position, _)


def _with_freed_cards(text: str, before: Position, after: Position, _: Language) -> Message:
    """Add for screen readers the cards that came free, and any end of the game."""
    were_free = before.free_cards
    aside = freed([card for card in after.free_cards if card not in were_free], after, _)
    if told := ending(after, _):
        aside = f"{aside} {' '.join(told)}".strip()
    return Message(text, "move", aside=aside)


def ending(position: Position, _: Language) -> tuple[str, str] | None:
    """Return the headline and the sentence for a game that is over."""
    if position.status == "playing":
        return None
    headline = _("You won!") if position.is_won else _("No moves left.")
    return headline, _("You cleared {cards}.", cards=progress(position, _))


def _one_step(earlier: Node, later: Node) -> list[Node]:
    """Return the nodes between two, if they are one move and its automatic kings."""
    nodes = [later]
    while nodes[-1].automatic and nodes[-1].parent and nodes[-1].parent is not earlier:
        nodes.append(nodes[-1].parent)
    return nodes[::-1] if nodes[-1].parent is earlier else []


def _played(node: Node, _: Language) -> str:
    assert node.move
    assert node.parent
    position = node.position
    if node.move == DRAW:
        return _("Drew {card}.", card=position.name_of(position.waste[-1]))
    if node.move == REDEAL:
        return f"{_('The waste is the stock again.')} {pass_count(position, _)}."
    if len(node.move.cards) > 1:
        return f"{node.parent.position.name_of(node.move)} = {position.rules.target}."
    return _("{card} goes alone.", card=node.parent.position.name_of(node.move))


def pass_count(position: Position, _: Language) -> str:
    number, limit = position.pass_number, position.rules.passes
    if limit:
        return _("Pass {number} of {limit}", number=number, limit=limit)
    return _("Pass {number}", number=number)


def freed(cards: Sequence[Card], position: Position, _: Language) -> str:
    labels = listed(map(position.name_of, cards), _("and"))
    return _("Now free: {cards}.", cards=labels) if cards else ""
