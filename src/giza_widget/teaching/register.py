"""Reading the children's names from a register or a spreadsheet, as it was pasted."""

import csv
import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from giza_widget.storage.records import NAME_LIMIT, tidy_name
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import alphabetical, listed

Row = list[str]

_LONGEST = 100_000
_WHOSE = r"(?:(?:pupil|student|child|learner|legal|full)(?:s| s)? ?)*"
_HEADINGS = {
    "preferred": r"preferred(?: first| fore)?(?: ?name)?|chosen name|known as|rufname",
    "first": rf"{_WHOSE}(?:(?:first|given|christian|fore) ?names?|first)"
    r"|prenoms?|vornamen?|nombres?",
    "last": rf"{_WHOSE}(?:(?:last|family|sur) ?names?|last)|nom de famille|(?:nach|familien)name"
    r"|(?:primer )?apellidos?",
    "whole": rf"{_WHOSE}(?:names?)?|children|nom|nom(?: et)? prenom|eleves?"
    r"|schuler(?: ?in(?:nen)?)?|alumn[oa]s?(?: a)?|nombre (?:completo|y apellidos)"
    r"|apellidos(?: y)? nombre|(?:last|sur|family) ?(?:name)? (?:first|fore) ?(?:name)?",
}
_MARKER = re.compile(r"^\s*(?:\d+\s*[.):-]?\s+|\d+[.)]|[-–•*·▪☐]\s*)")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_QUOTED_CELL = re.compile(r'(?<![^\t,;\n])"[^"]*"(?![^\t,;\r\n])')
"""It may run over several lines."""
_REMARK = re.compile(r"\s*[(\[][^()\[\]]{2,}[)\]]")
"""Such as "(new)". The whole class will see the names."""
_NOT_A_CHILD = re.compile(
    r"(?:class|classe|klasse|clase|year|grade|room|teacher|date|page)\b"
    r"(?: list| register|[^\t,;|]*[\d:])|total\b"
    r"|\w+ class$|(?:class|register|roster|attendance)$|sep=",
    re.IGNORECASE,
)
_NOT_A_NAME = re.compile(r"\d|@|^\W*$|^(?:[mfw]|male|female|boy|girl|yes|no|present|absent)$", re.I)


class Register(NamedTuple):
    names: list[str]
    notes: list[str]
    """Whatever was changed or left out, so that the teacher can put it right."""


def read_register(text: str, known: Collection[str] = ()) -> Register:
    """A line that is one of the `known` names is taken as it stands."""
    if len(text) > _LONGEST:
        raise InvalidSetting("That is too long for a class list. Paste only the names.")
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), _INVISIBLE.sub("", text))
    lines = [line for line in text.splitlines() if line.strip(' \t,;"`|=_-')]
    skipped = [line for line in lines if line not in known and _NOT_A_CHILD.match(line.strip(' "'))]
    lines = [line for line in lines if line not in skipped]
    rows = _rows([line for line in lines if line not in known], is_alone=len(lines) == 1)
    start, columns = _heading(rows) or (0, None)
    skipped += [" ".join(row) for row in rows[: max(0, start - 1)]]
    typed = _names(rows[start:], columns)
    skipped += [remark for name in typed for remark in _REMARK.findall(name)]
    read = iter([""] * start + [_REMARK.sub("", name) for name in typed])
    names = [line if line in known else next(read) for line in lines] + list(read)
    names, notes = _told_apart([name for name in map(tidy_name, names) if name])
    if not columns and any(sum(map(bool, row)) > 1 for row in rows):
        notes.insert(0, "These columns have no headings, so check the names.")
    left_out = listed(f"“{tidy_name(line).strip(' ,;')}”" for line in skipped[:5])
    return Register(names, [f"Left out: {left_out}."] * bool(skipped) + notes)


def _rows(lines: list[str], is_alone: bool) -> list[Row]:
    """One for each line. A lone line, or names run on with commas, gives one for each name."""
    common = (each for each in "\t;|" if 2 * sum(each in line for line in lines) >= len(lines))
    delimiter = next(common, ",")
    rows = [next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines]
    cells = [cell for row in rows for cell in row if cell.strip()]
    is_prose = delimiter == "," and any(line.count(", ") > 1 for line in lines)
    is_list = is_alone or (is_prose and not any(map(_NOT_A_NAME.search, map(str.strip, cells))))
    if is_list and not _heading(rows):
        return [[cell] for cell in cells]
    # A register writes "Okafor, Ada", and a spreadsheet's file no space.
    if delimiter == "," and all(len(row) <= 2 for row in rows):
        return [
            [line] if ", " in line and '"' not in line else row
            for line, row in zip(lines, rows, strict=True)
        ]
    return rows


def _heading(rows: list[Row]) -> tuple[int, list[list[int]]] | None:
    """The row after it, and the choices of column for each part of a name."""
    headings = list(map(_kinds_of_column, rows[:6]))
    if not (found := max(headings, key=len, default={})):  # a title above it may look like one too
        return None
    first = [found[kind] for kind in ("preferred", "first") if kind in found]
    # Beside "Prénom" or "Vorname", "Nom" or "Name" is the surname.
    rest = [found[kind] for kind in ("last", "whole") if kind in found]
    is_in_two = "first" in found or (first and "last" in found)
    return headings.index(found) + 1, [first, rest[:1]] if is_in_two else [rest[::-1] or first]


def _kinds_of_column(row: Row) -> dict[str, int]:
    found: dict[str, int] = {}
    for column, cell in enumerate(map(_plain, row)):
        kinds = (kind for kind, words in _HEADINGS.items() if re.fullmatch(words, cell))
        if cell and (kind := next(kinds, None)):
            found.setdefault(kind, column)
    return found


def _names(rows: list[Row], columns: list[list[int]] | None) -> list[str]:
    guessed = _name_columns(rows)
    return [_name(row, columns or (guessed if len(row) > 1 else [[0]])) for row in rows]


def _name(row: Row, columns: list[list[int]]) -> str:
    cells = dict(enumerate(_MARKER.sub("", cell).strip() for cell in row))
    parts = [next(filter(None, map(cells.get, choices)), "") for choices in columns]
    if parts[-1].startswith(f"{parts[0]} ") or parts[-1].endswith(f", {parts[0]}"):
        parts = parts[-1:]  # the second column has the whole name
    last, _, first = " ".join(parts).partition(",")
    return last if _NOT_A_NAME.search(first.strip()) else f"{first} {last}"


def _name_columns(rows: list[Row]) -> list[list[int]]:
    """With no heading: the first column that holds names, and the next if that does too."""
    rows = [row for row in rows if len(row) > 1]

    def holds_names(column: int) -> bool:
        cells = [_MARKER.sub("", row[column]).strip() for row in rows if column < len(row)]
        names = [cell for cell in cells if not _NOT_A_NAME.search(cell)]
        return 2 * len(set(names)) > len(rows)  # a class's name, or a group's, repeats

    first = next(filter(holds_names, range(max(map(len, rows), default=0))), 0)
    is_whole = all("," in row[first] for row in rows if first < len(row))
    return [[first], [first + 1]] if holds_names(first + 1) and not is_whole else [[first]]


def _plain(cell: str) -> str:
    return " ".join(re.sub(r"[\W_]", " ", alphabetical(cell)).split())


def _told_apart(names: list[str]) -> tuple[list[str], list[str]]:
    given, seen = {name.casefold() for name in names}, Counter[str]()
    distinct, notes = [], []
    for name in names:
        seen[name.casefold()] += 1
        own, number = name, seen[name.casefold()]
        if number > 1:
            while (own := f"{name[: NAME_LIMIT - 4]} {number}").casefold() in given:
                number += 1
            given.add(own.casefold())
            notes.append(f"{name} is on the list again, and is “{own}” here.")
        distinct.append(own)
    return distinct, notes
