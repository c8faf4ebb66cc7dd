"""All the guessing about a pasted class list. The teacher confirms whatever is not plain names."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from typing import NotRequired, TypedDict

from giza_widget.support.words import alphabetical

Row = list[str]

# These are matched against a cell's words, in lower case and without accents.
_GIVEN = r"\b(?:first|given|fore?|christian|prenom|voo?r|nombre|nome|imie)"
_PREFERRED = r"preferred|chosen|known as|rufname|roepnaam"
_SURNAME = r"\b(?:last|sur|famil|n?ach|efter|apellido|cognome|nazwisko|nom\b|name vorname)"
_CHILD = r"(?:student|pupil|child|learner|eleve|schuler|alumn)\w*"
_NAME = r"\w*(?:names?|naam|namn)|(?:pre|cog)?nom(?:e|s|bres?)?|apellidos?|imie|nazwisko|氏名"
_OTHERS = r"(?!.*\b(?:user|middle|parent|guardian|contact|teacher|class|school|usage))"
_HEADING = rf"{_OTHERS}(?:.* )?(?:{_NAME})(?: .*)?|{_CHILD}(?: a| in)?|(?:first ?|last ?)+|known as"
_NOT_A_CHILD = (
    r"(?:classe?|klasse|clase|year|grade|room|liste?|listado|total|boys|girls|teachers?|mrs?|ms|miss)\b"
    r"|.*\b(?:class|register|term|students|points possible|student test|test student)$"
)
_MARKER = re.compile(r"^(?:\d+ ?[.):-]+|\d+ |[-–•*·▪☐]) ?")
_REMARK = re.compile(r"[(\[<:;=/*]| [-–—]|[-–—] |(?:^| )\S*[\d@]")
_NOT_PLAIN = re.compile(r"[^Aax9 '.-]|^\W|9.*\D|999|AAA.*a|a.*AAA|A.* a(?:aaa|a*$)| - |\S \S+  ")
"""Matched against a line's shape: a sign, a number, or a word in another case than the names."""


class Columns(TypedDict):
    """Where the names are. Without a `surname` column, `given` holds the whole name."""

    given: int
    surname: int | None
    is_surname_first: bool
    preferred: NotRequired[int | None]
    """A column that stands in for `given` wherever it is filled in."""


def is_plain(line: str) -> bool:
    """Whether a line is a name and no more, such as "Ada", "Ada O." or "Table 2"."""
    if len(line) > 80 or len(line.split()) > 5 or _NOT_PLAIN.search(_shape(line.strip())):
        return False
    return not re.match(rf"(?:{_HEADING})$|{_NOT_A_CHILD}", _words(line))


def has_several_to_a_line(lines: list[str]) -> bool:
    """Whether the children run across the page, as in a sentence."""
    items = [row[0] for row in table_of(lines, is_flat=True)]
    is_prose = ", " in lines[0] and len(set(filter(is_plain, items))) == len(items)
    is_many = len(items) >= 2.5 * len(lines) or all(" " in item for item in items)
    return len(items) > len(lines) and is_many and (is_prose or not lines[1:])


def table_of(lines: list[str], *, is_flat: bool) -> list[Row]:
    """Split lines into cells. `is_flat` makes a row of every item."""
    if is_flat:
        text = "\t".join(re.sub(r"^[^,;\t:]*:|\.$", "", line) for line in lines)
        between = r">" if ">" in text else r"[\t,;|]| (?:and|et|und|y|e|&) | (?=\d+[.)] )"
        return [[item] for each in re.split(between, text) if (item := each.strip(" \t,;"))]
    # A register writes "Okafor, Ada", and a spreadsheet's file has no space after the comma.
    signs = {"\t": "\t", ";": ";", "|": r"\|", ",": r",\S|,.*,"}
    common = (it for it in signs if _most(re.search(signs[it], line) for line in lines))
    if not (delimiter := next(common, None)):
        lines = [re.sub(" {2,}", "\t", line.strip()) for line in lines]
    rows = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter or "\t")
    return [[" ".join(cell.split()) for cell in row] for row in rows]


def propose_columns(rows: list[Row]) -> Columns:
    heading_at, headings = _heading(rows)
    rows = rows[heading_at + 1 :]
    given, preferred, surname, child = (
        [at for at, words in headings.items() if re.search(kind, words)]
        for kind in (_GIVEN, _PREFERRED, _SURNAME, _CHILD)
    )
    if own := sorted({*given, *preferred} - {*surname}, key=lambda at: (at in preferred, at)):
        rest = next((at for at in (*surname, *headings) if at not in own), None)
        known_as = next((at for at in own if at in preferred), None)
        return Columns(given=own[0], surname=rest, is_surname_first=False, preferred=known_as)

    def names(at: int) -> list[str]:
        found = [name for row in rows if len(name := _bare(row, at)) > 1]
        return found if len({*found}) > len(rows) / 2 else []  # A class or a role repeats.

    at = [*child, *headings, *filter(names, range(max(map(len, rows), default=0))), 0][0]
    is_whole = headings or _most(" " in it and not it.isupper() for it in names(at))
    if not is_whole and names(at + 1):
        is_swapped = all(map(str.isupper, names(at))) and not all(map(str.isupper, names(at + 1)))
        return Columns(given=at + is_swapped, surname=at + 1 - is_swapped, is_surname_first=False)
    has_commas = _most(re.search(r", ?[Ax][ax]", _shape(name)) for name in names(at))
    is_first = not re.match(_GIVEN, headings[at]) if at in given else has_commas
    return Columns(given=at, surname=None, is_surname_first=is_first)


def _heading(rows: list[Row]) -> tuple[int, dict[int, str]]:
    """Find the row that heads the most columns of names, and its words. -1 if there is none."""
    repeats = Counter(cell for row in rows for cell in {*row})  # "Student" may be in every row.

    def heads(cell: str) -> bool:
        return repeats[cell] <= max(1, len(rows) / 2) and bool(re.fullmatch(_HEADING, _words(cell)))

    found = ({at: _words(it) for at, it in enumerate(row) if heads(it)} for row in rows[:10])
    return max([(-1, {}), *enumerate(found)], key=lambda each: len(each[1]))


def propose_rows(rows: list[Row], columns: Columns) -> list[bool]:
    """Say which rows are children, and not titles, headings, adults or totals."""
    heading_at, at = _heading(rows)[0], columns["given"]
    is_long = _most(row[1:] or " " in _bare(row, at) for row in rows)

    def is_a_child(row: Row) -> bool:
        name = _bare(row, at)
        # Among fuller rows, one word and then a remark is a label, as in "Printed 03/09/2026".
        is_label = is_long and not row[1:] and " " not in name and name != _MARKER.sub("", row[0])
        is_adult = not {"teacher", "staff", "coach"}.isdisjoint(map(str.lower, row))
        is_code = not row[1:] and re.fullmatch("AAA?9*", _shape(row[0]))
        return not (is_label or is_adult or is_code or re.match(_NOT_A_CHILD, _words(name)))

    return [row not in rows[: heading_at + 1] and is_a_child(row) for row in rows]


def name_in(row: Row, columns: Columns) -> tuple[str, str]:
    """Return a row's given name and surname, with no number before them or remark after."""
    cell = _bare(row, columns.get("preferred")) or _bare(row, columns["given"])
    name, *rest = (part.strip() for part in cell.split(","))
    if columns["surname"] is not None:
        return name, _bare(row, columns["surname"]).partition(",")[0]
    if rest and columns["is_surname_first"]:
        return re.sub(r"^[JS]r\.? | \w\.?$", "", " ".join(rest[: 1 + ("r." in rest[0])])), name
    if capitals := re.match(r"(A[A' -]*A) (?=Aa)", _shape(name)):
        return name[capitals.end() :].partition(" ")[0], name[: capitals.end(1)]
    if "A" not in _shape(name.upper()):  # A script without capitals may have either order.
        return name, ""
    words = name.split()
    return words.pop(-1 if columns["is_surname_first"] else 0), " ".join(words)


def _bare(row: Row, at: int | None) -> str:
    cell = _MARKER.sub("", row[at] if at is not None and at < len(row) else "")
    return _REMARK.split(cell, maxsplit=1)[0].strip(' ",').replace('"', "")


def _shape(text: str) -> str:
    """Write "Ben O'Neil 2" as "Aaa A'Aaaa 9". A letter without case, or an emoji, is "x"."""
    cased = "".join("A" if it.isupper() else "a" if it.islower() else it for it in text)
    return re.sub(r"[^\0-~–—•·▪☐]", "x", re.sub(r"\d", "9", cased))


def _words(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", alphabetical(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell))))


def _most(findings: Iterable[object]) -> bool:
    found = list(map(bool, findings))
    return 2 * sum(found) >= len(found) > 0
