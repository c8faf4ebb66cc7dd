"""The cards that one word spells, in any of the ways that people and programs write them."""

import re
from typing import NamedTuple

from giza_widget.engine.cards import RANKS, SUIT_NAMES, SUITS, UNKNOWN, tidy

_RANK = "(?:1[0-3]|[0-9ATXJQK])"
_VALUES = (
    {sign: value for value, sign in enumerate(RANKS, start=1)}
    | {str(value): value for value in range(1, 14)}
    | {"0": 10, "X": 10}
)
_NAMES = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING"
_NAMED_VALUES = {name: value for value, name in enumerate(_NAMES.split(), start=1)}
_SUIT_WORDS = {
    word: suit
    for suit, name in SUIT_NAMES.items()
    for word in (suit, name.upper(), name.upper().removesuffix("S"))
}
_RANK_FIRST = re.compile(f"(?P<rank>{_RANK})(?P<suit>[{SUITS}])")
_SUIT_FIRST = re.compile(f"(?P<suit>[{SUITS}])(?P<rank>{_RANK})")
_REAL_WORD = re.compile(r"[^\W\d_]{3}")
_RANKS_TOGETHER = re.compile("[0-9ATXJQK]{2,}")

# Unicode's playing cards come in rows of 16, with a knight between the jack and the queen.
_PICTURES = {
    chr(row + place): (value, suit)
    for row, suit in zip(range(0x1F0A0, 0x1F0E0, 16), "SHDC", strict=True)
    for value, place in enumerate([*range(1, 12), 13, 14], start=1)
}

Face = tuple[int, str]
"""A value and a suit, which is empty where only the rank was written."""

UNNAMED: Face = 0, "?"
"""Stands for a stock card that has not been seen."""


class Spelling(NamedTuple):
    """What a word may mean. Its neighbours, and the rest of the text, decide among these."""

    cards: tuple[Face, ...] = ()
    """Whole cards, perhaps several run together."""
    rank: int = 0
    suit: str = ""
    is_name: bool = False
    """A rank in words is a card only beside a suit, since "Jack" may be anyone."""
    ranks_together: str = ""


def spell(word: str) -> Spelling:
    signs = tidy(word).upper()
    if signs and all(sign in _PICTURES for sign in signs):
        return Spelling(tuple(_PICTURES[sign] for sign in signs))
    for notation in (_RANK_FIRST, _SUIT_FIRST):
        found = list(notation.finditer(signs))
        if found and sum(len(card[0]) for card in found) == len(signs):
            return Spelling(tuple((_VALUES[card["rank"]], card["suit"]) for card in found))
    return Spelling(
        rank=_VALUES.get(signs) or _NAMED_VALUES.get(signs, 0),
        suit=_SUIT_WORDS.get(signs, ""),
        is_name=signs in _NAMED_VALUES,
        ranks_together=signs if _RANKS_TOGETHER.fullmatch(signs) else "",
    )


def code_of(face: Face) -> str:
    """Write a face: "9H", "9" or "??"."""
    return UNKNOWN if face == UNNAMED else RANKS[face[0] - 1] + face[1]


def has_real_word(text: str) -> bool:
    """Three letters in a row, in any script, are what mark a title."""
    return _REAL_WORD.search(text) is not None


def ranks_in(together: str, *, one_is_ace: bool) -> list[int]:
    """Where 1 is an ace, "10" is an ace and a ten."""
    return [_VALUES[sign] for sign in re.findall("." if one_is_ace else "10|.", together)]
