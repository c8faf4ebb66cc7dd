"""A class list that the teacher is editing: the names it gives, and who stays, joins and leaves."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import TypedDict

from giza_widget.classroom import pasted_list
from giza_widget.classroom.pasted_list import Columns
from giza_widget.storage.records import tidy_name
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import alphabetical
from giza_widget.teaching.roster import Child, unused_name

NEW_CHILD = "new"
MOST_ROWS, MOST_COLUMNS = 300, 60
_LONGEST_PASTE, _LONGEST_LINE, _LONGEST_CELL = 100_000, 4000, 120
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\0]")
_ALIKE = 0.75
"""Names that are this similar may be one name, spelt in two ways."""


class ListDraft(TypedDict):
    """The pasted text, and what she has changed in the proposal. The dicts are by row number."""

    text: str
    is_flat: bool | None
    columns: Columns | None
    ticks: dict[str, bool]
    names: dict[str, str]
    answers: dict[str, str]
    """Each is the id of a child, or "new"."""
    new_class: str | None
    """A name for the new class that the list is to make, or "" to change this class."""


class PastedRow(TypedDict):
    cells: list[str]
    is_ticked: bool
    name: str


class WhoQuestion(TypedDict):
    row: int
    name: str
    choices: list[tuple[str, str]]


class ListReading(TypedDict):
    """`table` is empty for plain lines of names."""

    table: list[PastedRow]
    is_flat: bool
    columns: Columns
    names: list[str]
    numbered: list[str]
    """The names that got a number, since nothing else tells them from another."""
    stay: list[str]
    join: list[str]
    leave: list[str]
    questions: list[WhoQuestion]
    looks_like_another: bool
    new_class: str
    is_proposal: bool


@dataclass
class _Entry:
    row: int
    name: str
    whole_name: str
    is_numbered: bool
    child: Child | None = None
    candidates: tuple[Child, ...] = ()
    """The children whom the teacher is asked to choose among."""


def lines_in(text: str) -> list[str]:
    """Return the lines that have anything on them. A list past the limits is refused."""
    lines = _INVISIBLE.sub("", text[: _LONGEST_PASTE + 1].replace("\xa0", " ")).splitlines()
    lines = [re.sub(" {3,}", "  ", line) for line in lines if line.strip(' \t,;"|=_-')]
    if (
        len(text) > _LONGEST_PASTE
        or len(lines) > MOST_ROWS
        or any(it[_LONGEST_LINE:] for it in lines)
    ):
        raise InvalidSetting("That is too long for a class list. Paste only the names.")
    return lines


class ClassList:
    """`away` are the known children who are off the list. `notes` tell children apart, by id."""

    def __init__(
        self,
        draft: ListDraft,
        listed: list[Child],
        away: list[Child],
        notes: Mapping[str, str],
    ) -> None:
        self._draft, self._listed, self._notes = draft, listed, notes
        self._rows: list[PastedRow] = []
        self._read_table()
        _match(self._entries, listed, away)
        known = sum(bool(it.child or it.candidates) for it in self._entries)
        self._looks_like_another = len(listed) > 1 and 2 * known < min(
            len(listed), len(self._entries)
        )
        chosen = draft["new_class"]
        self.new_class = (
            tidy_name("New class" if chosen is None else chosen) * self._looks_like_another
        )
        for entry in self._entries:
            answer = draft["answers"].get(str(entry.row))
            if self.new_class:
                entry.child, entry.candidates = None, ()
            elif entry.candidates:
                entry.child = next((it for it in entry.candidates if it.id == answer), None)

    def _read_table(self) -> None:
        draft, known = self._draft, {child.name for child in self._listed}
        lines = lines_in(draft["text"])
        self._is_plain = all(tidy_name(it) in known or pasted_list.is_plain(it) for it in lines)
        if self._is_plain:
            self._is_flat = False
            self._columns = Columns(given=0, surname=None, is_surname_first=False)
            self._entries = _entries({at: (line, "") for at, line in enumerate(lines)})
            return
        is_flat = draft["is_flat"]
        self._is_flat = pasted_list.has_several_to_a_line(lines) if is_flat is None else is_flat
        whole = pasted_list.table_of(lines, is_flat=self._is_flat)[:MOST_ROWS]
        table = [[cell[:_LONGEST_CELL] for cell in row[:MOST_COLUMNS]] for row in whole]
        self._columns = draft["columns"] or pasted_list.propose_columns(table)
        are_children = pasted_list.propose_rows(table, self._columns)
        ticked: dict[int, tuple[str, str]] = {}
        for at, cells in enumerate(table):
            is_known = len(cells) == 1 and cells[0] in known
            name = (cells[0], "") if is_known else pasted_list.name_in(cells, self._columns)
            is_child = is_known or are_children[at]
            if (typed := draft["names"].get(str(at))) is not None:
                name = typed, ""
            is_ticked = draft["ticks"].get(str(at), is_child and bool(typed or name[0]))
            self._rows.append(PastedRow(cells=cells, is_ticked=is_ticked, name=name[0]))
            ticked |= {at: name} if is_ticked else {}
        self._entries = _entries(ticked)
        for entry in self._entries:
            self._rows[entry.row]["name"] = entry.name

    @property
    def is_proposal(self) -> bool:
        """Whether the teacher has to confirm it."""
        has_questions = any(entry.candidates for entry in self._entries)
        return not self._is_plain or has_questions or self._looks_like_another

    def children(self) -> list[Child]:
        """Return the new list. It is refused while it is empty or a question is open."""
        if not self._entries:
            raise InvalidSetting("The class list is empty. Paste or type the children's names.")
        chosen = Counter(entry.child.id for entry in self._entries if entry.child)
        for entry in self._entries:
            is_new = self._draft["answers"].get(str(entry.row)) == NEW_CHILD
            if entry.candidates and not (entry.child or is_new):
                raise InvalidSetting(f"Say who {entry.whole_name} is first.")
            if entry.child and chosen[entry.child.id] > 1:
                raise InvalidSetting(f"{entry.child.name} is chosen for two names. Change one.")
        return [replace(it.child or Child(it.name), name=it.name) for it in self._entries]

    def reading(self) -> ListReading:
        entries, answers = self._entries, self._draft["answers"]
        undecided = [it for it in entries if it.candidates and str(it.row) not in answers]
        placed = {it.child for it in entries} | {each for it in undecided for each in it.candidates}
        return ListReading(
            table=self._rows,
            is_flat=self._is_flat,
            columns=self._columns,
            names=[entry.name for entry in entries],
            numbered=[entry.name for entry in entries if entry.is_numbered],
            stay=[
                it.name if it.name == it.child.name else f"{it.name} (was {it.child.name})"
                for it in entries
                if it.child
            ],
            join=[it.name for it in entries if not it.child and it not in undecided],
            leave=[child.name for child in self._listed if child not in placed],
            questions=[self._question(entry) for entry in entries if entry.candidates],
            looks_like_another=self._looks_like_another,
            new_class=self.new_class,
            is_proposal=self.is_proposal,
        )

    def _question(self, entry: _Entry) -> WhoQuestion:
        known = [(it.id, f"{it.name}{self._notes.get(it.id, '')}") for it in entry.candidates]
        choices = [*known, (NEW_CHILD, "A new child")]
        return WhoQuestion(row=entry.row, name=entry.whole_name, choices=choices)


def _entries(names: Mapping[int, tuple[str, str]]) -> list[_Entry]:
    """Show each given name with as much of the surname as tells it apart, or else a number."""
    tidy = {at: (tidy_name(given), tidy_name(rest)) for at, (given, rest) in names.items()}
    tidy = {at: name for at, name in tidy.items() if name[0]}
    different = {(given.casefold(), rest.casefold()) for given, rest in tidy.values()}
    starts = Counter((it, rest[:n]) for it, rest in different for n in range(len(rest) + 1))
    shown = {}
    for at, (given, rest) in tidy.items():
        lengths = (
            n for n in range(len(rest)) if starts[given.casefold(), rest[:n].casefold()] == 1
        )
        shown[at] = tidy_name(f"{given} {rest[: next(lengths, len(rest))]}")
    entries, taken, used = [], set(shown.values()), set()
    for at, name in shown.items():
        own = unused_name(name, taken) if name.casefold() in used else name
        taken.add(own)
        used.add(own.casefold())
        entries.append(_Entry(at, own, " ".join(tidy[at]) if tidy[at][1] else own, own != name))
    return entries


def _match(entries: list[_Entry], listed: list[Child], away: list[Child]) -> None:
    """Give each entry its child where only one can be meant, and otherwise its candidates."""
    by_name = {child.name.casefold(): child for child in listed}
    exact = {by_name.get(entry.name.casefold()) for entry in entries}
    spare = [child for child in listed if child not in exact]
    for entry in entries:
        same = by_name.get(entry.name.casefold())
        # Of "Sam" and "Sam 2", a list with one Sam may mean either.
        fitting = [child for child in spare if _fits(entry, child)]
        if same:
            entry.child, entry.candidates = same, (same, *fitting) if fitting else ()
        else:
            alike = [child for child in spare if _is_alike(entry.name, child.name)]
            entry.candidates = (*(fitting or alike), *(it for it in away if _fits(entry, it)))
    claims = Counter(child for entry in entries for child in entry.candidates)
    for entry in entries:
        match entry.candidates:
            case [child] if claims[child] == 1 and child in spare and _fits(entry, child):
                entry.child, entry.candidates = child, ()


def _fits(entry: _Entry, child: Child) -> bool:
    """Whether one name is the other cut short, as "Sam" and "Sam B" are "Sam Brown"."""
    whole, known = (alphabetical(it).replace(".", "") for it in (entry.whole_name, child.name))
    if whole[-1:].isdigit():
        return whole == known
    known = re.sub(r" \d+$", "", known)
    has_same_given_name = whole.partition(" ")[0] == known.partition(" ")[0]
    return has_same_given_name and (whole.startswith(known) or known.startswith(whole))


def _is_alike(one: str, other: str) -> bool:
    one, other = alphabetical(one), alphabetical(other)
    shares_a_word = not {*one.split()}.isdisjoint(other.split())
    is_short_for = one.startswith(other) or other.startswith(one)
    return shares_a_word or is_short_for or SequenceMatcher(None, one, other).ratio() >= _ALIKE
