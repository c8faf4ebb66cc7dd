"""What a label says: which part of the table its cards are, and in what order."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

Part = Literal["", "pyramid", "row", "stock", "waste", "gone", "deck", "columns", "column", "moves"]
Order = Literal["usual", "reversed", "unclear"]

_PARTS: dict[Part, str] = {
    "moves": "moves|solution",
    "stock": "stocks?|stockpile|talon|draw|next card",
    "waste": "waste|discards?",
    "gone": "gone|removed",
    "column": r"(?:col|cols|columns?|c) \d+",
    "columns": "cols?|columns?|reserves?",
    "row": "rows?|r|apex|base|top|front|back",
    "deck": "deck|pack",
    "pyramid": "pyramid|tableau|triangle|board",
}
_FILLERS = "the|my|of|to|and|in|is|card|cards|pile|next|first|last|bottom|left|right"
_LABEL_WORD = re.compile("|".join([*_PARTS.values(), _FILLERS]), re.IGNORECASE)

# An order is read from the ends that a label names, in turn: "top card last" is "near last".
_ENDS = {"first": "first", "last": "last", "reverse": "reverse", "reversed": "reverse"}
_ENDS |= {"backwards": "reverse", "left": "left", "right": "right", "end": "end"}
_ENDS |= {"rightmost": "end"}
_ENDS_OF_PILE = {"top": "near", "next": "near", "apex": "near", "bottom": "far", "base": "far"}
_ENDS_OF_COLUMN = {"back": "near", "front": "far", "free": "far", "top": "top", "bottom": "bottom"}
_ENDS_OF_COLUMN |= {"exposed": "far", "playable": "far"}
_USUAL = {"", "near", "first", "near first", "first near", "near far", "far last", "first last"}
_USUAL |= {"near first far last", "first first", "top bottom"}
_REVERSED = {"near last", "far first", "far near", "last first", "reverse", "last near"}


class Label(NamedTuple):
    part: Part = ""
    number: int | None = None
    ends: str = ""
    game: str = ""
    """The game that has such a part, if only one has."""
    is_across: bool = False
    """The columns are given row by row."""

    @property
    def order(self) -> Order:
        return (
            "usual" if self.ends in _USUAL else "reversed" if self.ends in _REVERSED else "unclear"
        )


@lru_cache(maxsize=256)
def read_label(text: str) -> Label:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()
    words = re.findall(r"[^\W\d_]+|[0-9]{1,9}", spaced)
    spaced = " ".join(words)
    parts = [part for part, names in _PARTS.items() if re.search(rf"\b(?:{names})\b", spaced)]
    part = parts[0] if parts else ""
    if part == "row" and "pyramid" in parts and not re.search(r"\d", spaced):
        part = "pyramid"  # as in "Pyramid (base first)"
    game = {"stock": "pyramid", "column": "giza", "columns": "giza"}.get(part, "")
    names_both = "pyramid" in words and part != "pyramid" and game and len(words) > 2
    if names_both or (len(parts) > 1 and part != "moves" and {"and", "with", "then"} & set(words)):
        return Label(game=game if "pyramid" in words else "")  # it heads the whole deal
    numbers = [int(word) for word in words if word.isdigit()]
    is_numbered = numbers and (part in ("row", "column") or len(words) == 1)
    names = _ENDS | (_ENDS_OF_COLUMN if game == "giza" or part == "row" else {})
    names |= {} if game == "giza" else _ENDS_OF_PILE
    ends = " ".join(names[word] for word in words if word in names).replace("left right", "")
    if not part or (part == "pyramid" and not re.search("near|far|reverse", ends)):
        ends = ""  # as in "Last game of pyramid"
    is_across = game == "giza" and bool({"row", "rows", "across"} & set(words))
    return Label(part, numbers[0] if is_numbered else None, ends.strip(), game, is_across)


def is_label_word(word: str) -> bool:
    """Whether a word makes a label even without a colon. Any other is a title or an error."""
    return _LABEL_WORD.fullmatch(word) is not None
