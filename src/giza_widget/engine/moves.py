"""Moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from giza_widget.engine.cards import Card


@dataclass(frozen=True, slots=True, order=True)
class Move:
    """A removal of one or two `cards`, a draw or a redeal. `str(move)` reads `9H+4C`."""

    kind: Literal["remove", "draw", "redeal"]
    cards: tuple[Card, ...] = ()

    @staticmethod
    def parse(move: "Move | str | Card | Sequence[Card | str]") -> "Move":
        """Read a move as people type it: "4c 9h", "10♦+3♠", "KS", "draw"; or from its cards."""
        if isinstance(move, Move):
            return move
        from giza_widget.notation.moves import read_move

        return read_move(move)

    def __str__(self) -> str:
        return "+".join(map(str, self.cards)) or self.kind

    def __repr__(self) -> str:
        return f"<Move {self}>"

    @property
    def label(self) -> str:
        """The move as the screen shows it: 9♥ + 4♣."""
        return " + ".join([card.label for card in self.cards]) if self.cards else self.kind


@cache
def removal(*cards: Card) -> Move:
    """The move that removes these cards, whichever was named first."""
    return Move("remove", tuple(sorted(cards, reverse=True)))


DRAW = Move("draw")
REDEAL = Move("redeal")
