"""One move as text."""

import re
from collections.abc import Sequence

from giza_widget.engine.cards import CARD_PATTERN, Card, read_card, tidy
from giza_widget.engine.moves import DRAW, REDEAL, Move, removal
from giza_widget.notation.lines import split_moves
from giza_widget.support.errors import UnreadableMove
from giza_widget.support.words import quoted

_REMOVAL = re.compile(rf"({CARD_PATTERN})(?:[\s+,&/-]*({CARD_PATTERN}))?", re.IGNORECASE)
_TURNS = {"draw": DRAW, "redeal": REDEAL}


def read_move(move: str | Card | Sequence[Card | str]) -> Move:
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
