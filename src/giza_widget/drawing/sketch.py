"""What is drawn over the table to show a reason: cards to look at, and lines between them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from giza_widget.drawing.geometry import face_up
from giza_widget.engine.cards import Card
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position

Tie = Literal["pairs", "may", "cannot", "waits", "played", "better", "saved"]
_SURER = ("may", "pairs"), ("saved", "better")


class Link(NamedTuple):
    """How `card` stands to `other`. `STROKES` has the meaning of each tie."""

    card: Card
    tie: Tie
    other: Card


class Lying(NamedTuple):
    card: Card
    pile: str
    place: str
    """Counted from the top: "3rd". An unknown card's is "unseen"."""


@dataclass(frozen=True)
class Sketch:
    cards: tuple[Card, ...] = ()
    links: tuple[Link, ...] = ()
    tags: tuple[tuple[Card, str], ...] = ()
    """A word or a number to put on a card."""
    also_lit: tuple[Card, ...] = ()
    """Cards that it leaves undimmed, without marking them."""

    @staticmethod
    def of(cards: Iterable[Card], links: Iterable[Link]) -> "Sketch":
        """With the links' own cards, and no line drawn twice. The surer of two ties is kept."""
        lines: dict[object, Link] = {}
        for link in (links := tuple(links)):
            card, tie, other = link
            line = link if tie == "waits" else (frozenset((card, other)), tie == "cannot")
            if line not in lines or (lines[line].tie, tie) in _SURER:
                lines[line] = link
        linked = (card for link in links for card in (link.card, link.other))
        return Sketch(tuple(dict.fromkeys((*cards, *linked))), tuple(lines.values()))

    @property
    def ties(self) -> list[Tie]:
        return list(dict.fromkeys(link.tie for link in self.links))

    def trail(self, position: Position) -> tuple[Card, ...]:
        """The cards by way of which one of its cards covers another that waits for it."""
        layout, slot_of = position.rules.layout, position.deal.slot_of
        between = 0
        for card, tie, other in self.links:
            if tie == "waits":
                between |= layout.buried_by[slot_of[card]] & layout.buries[slot_of[other]]
        return position.cards_in(between & ~position.deal.slots_of(self.cards))

    def out_of_sight(self, position: Position) -> list[Lying]:
        """Its cards that lie in the stock or under the waste's top, in the order dealt."""
        hidden = set(self.cards) - set(face_up(position).values())
        return [
            _lying(card, position) for card in position.cards_in(position.deal.slots_of(hidden))
        ]


def links_of(*moves: Move, tie: Tie = "pairs") -> tuple[Link, ...]:
    return tuple(Link(move.cards[0], tie, move.cards[1]) for move in moves if move.cards[1:])


def whole_pairing(moves: Sequence[Move], first: int, position: Position) -> Sketch:
    """Tag each card with its move's number, counted from `first`, and any partner out of sight."""
    in_sight = set(face_up(position).values())
    links: list[Link] = []
    tags = []
    for number, move in enumerate(moves, start=first):
        hidden = [position.name_of(card) for card in move.cards if card not in in_sight]
        tags += [
            (card, "\n".join([str(number), *hidden])) for card in move.cards if card in in_sight
        ]
        links += () if hidden else links_of(move)
    return Sketch((), tuple(links), tuple(tags))


def _lying(card: Card, position: Position) -> Lying:
    pile, cards = "stock", position.stock
    if position.deal.slot_of[card] >= position.deal.first_unknown:
        return Lying(card, pile, "unseen")
    if card not in cards:
        pile, cards = "waste", position.waste[::-1]
    place = cards.index(card) + 1
    ending = "th" if 10 < place < 20 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return Lying(card, pile, f"{place}{ending}")
