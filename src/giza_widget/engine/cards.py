"""Cards, and the three ways to write one: `TD`, 10♦ and "10 of diamonds"."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
_RANK_NAMES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}

UNKNOWN = "??"
"""How a card that nobody has named is written."""

RANK_PATTERN = "(?:10|[2-9ATJQK])"
CARD_PATTERN = f"{RANK_PATTERN}[CDHS]"
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]")
_LOOSE_SUIT = re.compile(rf"\b({RANK_PATTERN}) ([CDHS])\b", re.IGNORECASE)


class Card(NamedTuple):
    """A playing card. Its `value` runs from 1 (ace) to 13 (king)."""

    value: int
    suit: str

    def __str__(self) -> str:
        return RANKS[self.value - 1] + self.suit

    def __repr__(self) -> str:
        return f"<Card {self}>"

    @property
    def label(self) -> str:
        """The card as the screen shows it: 10♦."""
        return rank_label(self.value) + SUIT_SYMBOLS[self.suit]

    @property
    def name(self) -> str:
        """The card as it is spoken: "queen of hearts"."""
        return f"{rank_name(self.value)} of {SUIT_NAMES[self.suit]}"


DECK = tuple(Card(value, suit) for value in range(1, 14) for suit in SUITS)
_BY_CODE = {str(card): card for card in DECK}
_BY_RANK = {name: at for at, rank in enumerate(RANKS, start=1) for name in (rank, str(at))}


def cards_of(value: int) -> tuple[Card, ...]:
    return DECK[len(SUITS) * (value - 1) : len(SUITS) * value]


def rank_label(value: int) -> str:
    return "10" if value == 10 else RANKS[value - 1]


def rank_name(value: int) -> str:
    return _RANK_NAMES.get(value, str(value))


def a_rank(value: int) -> str:
    """With its article: "an 8", "a jack"."""
    return f"{'an' if value in (1, 8) else 'a'} {rank_name(value)}"


def plain_forms(text: str) -> str:
    """With wide letters and odd spaces made plain. Every character keeps its place."""
    return _NOT_ASCII.sub(lambda sign: _plain_form(sign[0]), text)


@lru_cache(maxsize=512)
def _plain_form(sign: str) -> str:
    # One at a time, since normalising a long run of accents takes the square of its length.
    plain = unicodedata.normalize("NFKC", sign)
    return plain if len(plain) == 1 and plain.isascii() else sign


def tidy(text: str) -> str:
    """Undo what keyboards and word processors do to cards: symbols, wide forms, hidden marks."""
    text = _INVISIBLE.sub("", plain_forms(text)).translate(_SUIT_LETTERS)
    return _LOOSE_SUIT.sub(r"\1\2", text)


def read_rank(word: str) -> int:
    """The value that a word such as "Q" or "12" spells, or 0."""
    return _BY_RANK.get(word.upper(), 0)


def read_card(word: str) -> Card | None:
    """The card that a tidied word spells, if any."""
    return _BY_CODE.get(word.upper().replace("10", "T"))


def as_card(given: object) -> Card | None:
    """The card that an argument is, or names as people type it, if any."""
    card = read_card(tidy(given).strip()) if isinstance(given, str) else given
    return card if isinstance(card, Card) else None
