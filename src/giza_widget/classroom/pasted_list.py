"""Turning a pasted class list into a table, with a proposal for where its names are."""

import csv
import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple, NotRequired, TypedDict

from giza_widget.storage.records import tidy_name
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import alphabetical

Row = list[str]

LONGEST_PASTE, MOST_ROWS, MOST_COLUMNS = 100_000, 300, 60
_LONGEST_CELL = 120

# These are matched against a heading's words, in lower case and without accents.
_GIVEN = r"\b(?:first|given|fore|christian|prenom|vorname|nombre|nome)"
_PREFERRED = r"preferred|chosen|known as|rufname"
_SURNAME = r"\b(?:last|sur|family|nachname|familienname|apellido|cognome|nom\b|name vorname)"
_CHILD = r"(?:student|pupil|child|learner|eleve|schuler|alumn)\w*"
_NAME = r"\b(?:\w*names?|(?:pre)?noms?|nombres?|(?:cog)?nome|apellidos?)\b"
_HEADING = rf".*{_NAME}.*|{_CHILD}|first|last|known as"
_NOT_THE_CHILDS = r"\b(?:user|middle|parent|guardian|contact|teacher|class|school|usage)"
_NOT_A_CHILD = (
    r"(?:class|classe|klasse|clase|year|grade|room|liste?|total|boys|girls|teacher|mrs?|ms|miss)\b"
    r"|.*\b(?:class|register|term|points possible|student test|test student)$"
)
_MARKER = re.compile(r"^(?:\d+[.):]? |\d+[.)]|[-–•*·▪☐] ?)")
_REMARK = re.compile(r"[(\[<:;=/]| [-–—]|[-–—] |(?:^| )\S*[\d@]|\d")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\0]")


class Columns(TypedDict):
    """Where the names are. Without a `surname` column, `given` holds the whole name."""

    given: int
    surname: int | None
    is_surname_first: bool
    preferred: NotRequired[int | None]
    """A column that stands in for `given` wherever it is filled in."""


class Proposal(NamedTuple):
    columns: Columns
    first_row: int
    """The row after any heading."""


def lines_in(text: str) -> list[str]:
    if len(text) > LONGEST_PASTE or text.strip().count("\n") >= MOST_ROWS:
        raise InvalidSetting(f"A class list can have {MOST_ROWS} lines. Paste only the names.")
    lines = _INVISIBLE.sub("", text).splitlines()
    return [line for line in lines if line.strip(' \xa0\t,;"|=_-')]


def is_plain(line: str, known: Collection[str] = ()) -> bool:
    """Whether a line is a name and no more, such as "Ada", "Ada O." or "Table 2"."""
    name = tidy_name(line)
    words = re.sub(r" \d\d?$", "", name).split()
    is_mixed_case = name not in (name.lower(), name.upper())
    has_note = any(len(word) > 2 and word.isupper() for word in re.findall(r"\w+", name)) or any(
        word.islower() and (len(word) > 3 or word == words[-1]) for word in words
    )
    has_signs = _REMARK.search(" ".join(words)) or re.search(r'[,|"&]', name) or _MARKER.match(name)
    is_other = re.fullmatch(_HEADING, _words(name)) or re.match(_NOT_A_CHILD, _words(name))
    is_odd = (
        re.search(r"\t|\S \S+  ", line.strip()) or len(words) > 5 or (is_mixed_case and has_note)
    )
    return name in known or not (has_signs or is_other or is_odd)


def has_several_to_a_line(lines: list[str]) -> bool:
    """Whether the children run across the page, as in a sentence or a list in two columns."""
    items = [row[0] for row in table_of(lines, is_flat=True)]
    is_numbered = sum(len(re.findall(r"\b\d+[.)] \w", line)) > 1 for line in lines) > len(lines) / 2
    is_prose = all(map(is_plain, items)) and len({*items}) == len(items) and ", " in lines[0]
    is_many = len(items) > 2.5 * len(lines) or all(" " in item for item in items)
    return is_numbered or (len(items) > len(lines) and is_many and (is_prose or len(lines) == 1))


def table_of(lines: list[str], *, is_flat: bool) -> list[Row]:
    """Split lines into cells. `is_flat` makes a row of every item."""
    if is_flat:
        unlabelled = (re.sub(r"^[^,;\t:]*:", "", line) for line in lines)
        split = (re.split(r"[\t,;|]| (?:and|et|und|y|&) | (?=\d+[.)] )", it) for it in unlabelled)
        rows = [[item] for items in split for item in items if item.strip()]
    else:
        if not any("\t" in line for line in lines):
            lines = [
                re.sub(" {2,}", "\t", line.strip()) if "," not in line else line for line in lines
            ]
        has = {sign: sum(sign in line for line in lines) / len(lines) for sign in ("\t", ";", "|")}
        # A register writes "Okafor, Ada", and a spreadsheet's file has no space after the comma.
        has[","] = sum(line.count(",") > min(1, line.count(", ")) for line in lines) / len(lines)
        delimiter = next((sign for sign, share in has.items() if share >= 0.5), "\t")
        rows = list(csv.reader((f"{it}\n" for it in lines), delimiter=delimiter))
    return [
        [" ".join(cell.split())[:_LONGEST_CELL] for cell in row[:MOST_COLUMNS]]
        for row in rows[: 2 * MOST_ROWS]
    ]


def propose(rows: list[Row]) -> Proposal:
    counts = Counter(cell for row in rows for cell in {*row})
    candidates = [(_headings(row, counts), at + 1) for at, row in enumerate(rows[:10])]
    headings, start = max(reversed(candidates), key=lambda it: len(it[0]), default=({}, 0))
    if headings:
        return Proposal(_by_headings(headings, rows[start:]), start)
    return Proposal(_by_content(rows), 0)


def _by_headings(headings: dict[int, str], rows: list[Row]) -> Columns:
    def having(pattern: str) -> list[int]:
        return [at for at, words in headings.items() if re.search(pattern, words)]

    surnames, preferred = having(_SURNAME), having(_PREFERRED)
    given = [at for at in (*having(_GIVEN), *preferred) if at not in surnames]
    if given:
        at = min(given, key=preferred.__contains__)
        rest = (it for it in (*surnames, *headings) if it not in given)
        columns = Columns(given=at, surname=next(rest, None), is_surname_first=False)
        return columns | {"preferred": next((it for it in preferred if it in given), None)}
    at = [*having(_CHILD), *headings][0]
    before, *after = re.split(_GIVEN, headings[at], maxsplit=1)
    is_first = (
        bool(re.search(_SURNAME, before) or before == "name ") if after else _has_commas(rows, at)
    )
    return Columns(given=at, surname=None, is_surname_first=is_first)


def _headings(row: Row, counts: Counter[str]) -> dict[int, str]:
    """Find the cells that head a column of children's names. A word that repeats heads nothing."""
    worded = {at: _words(cell) for at, cell in enumerate(row) if counts[cell] <= 2}
    return {
        at: words
        for at, words in worded.items()
        if re.fullmatch(_HEADING, words) and not re.search(_NOT_THE_CHILDS, words)
    }


def _by_content(rows: list[Row]) -> Columns:
    """Take the first column of differing names, and the next if it has the names' other half."""

    def names(at: int) -> list[str]:
        found = [name for row in rows if len(name := _bare(cell_in(row, at))) > 1]
        return found if len({*found}) > len(rows) / 2 else []

    at = next(filter(names, range(MOST_COLUMNS)), 0)
    first, second = names(at), names(at + 1)
    if not second or sum(" " in it and not it.isupper() for it in first) > len(first) / 2:
        return Columns(given=at, surname=None, is_surname_first=_has_commas(rows, at))
    is_swapped = all(map(str.isupper, first)) and not all(map(str.isupper, second))
    return Columns(given=at + is_swapped, surname=at + 1 - is_swapped, is_surname_first=False)


def _has_commas(rows: list[Row], at: int) -> bool:
    return (
        sum(_bare(cell_in(row, at)).partition(",")[2][:3].istitle() for row in rows) > len(rows) / 2
    )


def is_a_child(row: Row, columns: Columns) -> bool:
    cell = cell_in(row, columns["given"])
    is_code = re.fullmatch(r"[A-Z]{1,3}\d*", cell) and len(row) == 1
    is_adult = any(each.lower() in ("teacher", "staff", "coach") for each in row)
    return not (is_code or is_adult or re.match(_NOT_A_CHILD, _words(_MARKER.sub("", cell))))


def name_in(row: Row, columns: Columns) -> tuple[str, str]:
    """Return a row's given name and surname, with no number before them or remark after."""
    preferred = columns.get("preferred")
    cell = (preferred is not None and cell_in(row, preferred)) or cell_in(row, columns["given"])
    parts = [part.strip() for part in _bare(cell).split(",")]
    if columns["surname"] is not None:
        return parts[0], _bare(cell_in(row, columns["surname"])).partition(",")[0]
    if columns["is_surname_first"] and parts[1:]:
        given = next((part for part in parts[1:] if not re.fullmatch(r"[JS]r\.?|I+", part)), "")
        return re.sub(r" \w\.?$", "", given), parts[0]
    words = parts[0].split()
    if parts[0].upper() == parts[0].lower():  # A script without capitals may have any order.
        return parts[0], ""
    if (
        words[0].isupper()
        and len(words[0]) > 1
        and (given_words := [it for it in words if not it.isupper()])
    ):
        return given_words[0], " ".join(filter(str.isupper, words))
    given = words.pop(-1 if columns["is_surname_first"] else 0)
    return given, " ".join(words)


def cell_in(row: Row, at: int) -> str:
    return row[at] if at < len(row) else ""


def _bare(cell: str) -> str:
    return _REMARK.split(_MARKER.sub("", cell), maxsplit=1)[0].strip(' ",')


def _words(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", alphabetical(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell))))
