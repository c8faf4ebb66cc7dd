"""Small helpers for sentences that players read."""

import reprlib
import unicodedata
from collections.abc import Iterable, Sequence

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 40


def listed(things: Iterable[object], last: str = "and") -> str:
    """Join things as a sentence would: "a, b and c"."""
    words = [str(thing) for thing in things]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def one_by_one(clauses: Sequence[str]) -> str:
    """Join clauses that may have lists in them: "a, and b"; "a; b; and c"."""
    if len(clauses) < 3:
        return ", and ".join(clauses)
    return f"{'; '.join(clauses[:-1])}; and {clauses[-1]}"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """Put a number with its noun: "1 card", "2 cards"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def as_time(seconds: int) -> str:
    """Write a length of time in minutes and seconds: "3:07"."""
    return f"{seconds // 60}:{seconds % 60:02}"


def quoted(value: object) -> str:
    """Quote a user's input, cut short enough for an error message."""
    try:
        return _SHORT.repr(value)
    except ValueError:  # Python will not print an integer of thousands of digits
        return "a number that long"


def alphabetical(text: str) -> str:
    """Return a key for sorting that puts Élodie among the Es."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))
