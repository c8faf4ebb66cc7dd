"""Moves and their notation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from giza_widget.engine.cards import CARD_PATTERN, Card, read_card, tidy
from giza_widget.engine.errors import UnreadableMove
from giza_widget.engine.notation.lines import split_moves
from giza_widget.engine.words import quoted

_REMOVAL = re.compile(rf"({CARD_PATTERN})(?:[\s+,&/-]*({CARD_PATTERN}))?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Move:
    """A removal of one or two `cards`, a draw or a redeal. `str(move)` reads `9H+4C`."""

    kind: Literal["remove", "draw", "redeal"]
    cards: tuple[Card, ...] = ()

    @staticmethod
    def parse(move: "Move | str | Card | Sequence[Card | str]") -> "Move":
        """Read a move as people type it: "4c 9h", "10♦+3♠", "KS", "draw"; or from its cards."""
        if isinstance(move, Move):
            return move
        if isinstance(move, Card):
            return removal(move)
        spelt = " ".join(map(str, move)) if isinstance(move, list | tuple) else move
        text = tidy(spelt).strip() if isinstance(spelt, str) else ""
        if text and not _REMOVAL.fullmatch(text) and text not in _TURNS:
            moves = split_moves(text)  # another solver's words, such as "Remove 9H and 4C"
            text = moves[0] if len(moves) == 1 else text
        if text.lower() in _TURNS:
            return _TURNS[text.lower()]
        if match := _REMOVAL.fullmatch(text):
            return removal(*filter(None, map(read_card, match.groups(""))))
        raise UnreadableMove(
            f"{quoted(move)} is not a move. Write a pair as 9H+4C, a king as KS, or draw or redeal."
        )

    def __str__(self) -> str:
        return "+".join(map(str, self.cards)) or self.kind

    def __repr__(self) -> str:
        return f"<Move {self}>"

    @property
    def label(self) -> str:
        """The move as the screen shows it: 9♥ + 4♣."""
        return " + ".join([card.label for card in self.cards]) if self.cards else self.kind


def removal(*cards: Card) -> Move:
    """The move that removes these cards, whichever was named first."""
    return Move("remove", tuple(sorted(cards, reverse=True)))


DRAW = Move("draw")
REDEAL = Move("redeal")
_TURNS = {"draw": DRAW, "redeal": REDEAL}
