"""What the board says, on screen and to screen readers."""

import re
from dataclasses import dataclass
from typing import Literal

from giza_widget.board.protocol import Offer
from giza_widget.engine.cards import DECK, Card
from giza_widget.engine.moves import DRAW, REDEAL, Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.engine.tree import Node
from giza_widget.engine.words import listed

Tone = Literal["plain", "move", "good", "retry", "refusal", "fault"]

_NAMES = {card.label: card.name for card in DECK}
_LABEL = re.compile("|".join(_NAMES))


@dataclass(frozen=True)
class Message:
    text: str
    tone: Tone = "plain"
    cards: tuple[Card, ...] = ()
    """The cards that a refusal nudges."""
    marked: Move | tuple[Card, ...] | None = None
    """A move, or some cards, to point out on the table for as long as the message stands."""
    offers: tuple[Offer, ...] = ()
    aside: str = ""
    """What sighted players can see for themselves."""

    @property
    def spoken(self) -> str:
        return spoken(f"{self.text} {self.aside}".strip())


def spoken(text: str) -> str:
    """Spell cards out: screen readers call 9♥ "nine black heart suit"."""
    return _LABEL.sub(lambda label: _NAMES[label[0]], text)


def welcome(position: Position, task: str) -> Message:
    text = f"{task} {position.rules.target}. {lone_card_rule(position.rules)}".strip()
    return Message(text, aside=f"{position.deal.title}. {_freed(position.free_cards)}")


def lone_card_rule(rules: Rules) -> str:
    if rules.facts is not None:
        return ""
    return "A king goes alone." if rules.target == 13 else "A ten goes alone."


def sum_of(move: Move) -> str:
    """A removal with its total: 9♥ + 4♣ = 13."""
    total = sum(card.value for card in move.cards)
    return f"{move.label} = {total}" if move.cards else move.label


def change(before: Node, after: Node) -> Message:
    """Say how the game got from one place to another, and what that set free."""
    if before is after:
        text = f"At move {after.depth}." if after.parent else "At the start."
    elif played := _one_step(before, after):
        text = " ".join(_played(node) for node in played)
    elif undone := _one_step(after, before):
        moves = [node.move for node in undone if node.move]
        text = f"Took back {listed(m.label if m.cards else f'the {m.label}' for m in moves)}."
    elif after.parent is None:
        text = "Back at the start." + (" Redo replays your moves." if after.last_played else "")
    else:
        text = f"Now at move {after.depth}."
    return arrival(text, before.position, after.position)


def arrival(text: str, before: Position, after: Position) -> Message:
    """`text`, and for screen readers the cards set free and any end of the game."""
    were_free = before.free_cards
    aside = _freed(tuple(card for card in after.free_cards if card not in were_free))
    if told := ending(after):
        aside = f"{aside} {' '.join(told)}".strip()
    return Message(text, "move", aside=aside)


def ending(position: Position) -> tuple[str, str] | None:
    """The headline and the sentence for a game that is over."""
    if position.is_won:
        return "You won!", f"You cleared {position.progress}."
    if position.is_stuck:
        return "No moves left.", f"You cleared {position.progress}."
    return None


def _one_step(earlier: Node, later: Node) -> list[Node]:
    """The nodes of one move and its automatic kings, if that is all that lies between the two."""
    nodes = [later]
    while nodes[-1].automatic and nodes[-1].parent and nodes[-1].parent is not earlier:
        nodes.append(nodes[-1].parent)
    return nodes[::-1] if nodes[-1].parent is earlier else []


def _played(node: Node) -> str:
    assert node.move
    position = node.position
    if node.move == DRAW:
        return f"Drew {position.waste[-1].label}."
    if node.move == REDEAL:
        return f"The waste is the stock again. {pass_count(position)}."
    return f"{sum_of(node.move)}." if len(node.move.cards) > 1 else f"{node.move.label} goes alone."


def pass_count(position: Position) -> str:
    limit = position.rules.passes
    return f"Pass {position.pass_number}" + (f" of {limit}" if limit else "")


def _freed(cards: tuple[Card, ...]) -> str:
    return f"Now free: {listed(card.label for card in cards)}." if cards else ""
