"""A class as its teacher has set it up: who is in it, and their lesson. class.json keeps it."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, TypedDict

from giza_widget.engine.rules import Fact
from giza_widget.storage.files import (
    fingerprint,
    make_folder,
)
from giza_widget.storage.formats import Format, Json
from giza_widget.storage.records import tidy_name
from giza_widget.support.errors import InvalidFile, InvalidSetting
from giza_widget.support.languages import read_language
from giza_widget.support.shapes import checked
from giza_widget.support.words import quoted
from giza_widget.teaching.lesson import LEVELS, Course, Lesson

FILE = "class.json"
FORMAT = Format("giza-widget class")
MOST_CHILDREN = 60
_FACTS_IN_A_DEAL = 3
"""With more, right pairs would not always finish it."""


@dataclass(frozen=True)
class Child:
    name: str
    language: str | None = None
    """None for the lesson's."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", tidy_name(self.name))
        if not self.name:
            raise InvalidSetting("A child needs a name.")
        if self.language is not None:
            object.__setattr__(self, "language", read_language(self.language).code)


@dataclass(frozen=True)
class Assignment:
    """With neither a level nor facts, each child goes on from their own level."""

    level: str | None = None
    facts: tuple[Fact, ...] = ()
    language: str = "en"
    speak: bool = False
    dots: bool = False

    def __post_init__(self) -> None:
        if self.level is not None and self.level not in LEVELS:
            raise InvalidSetting(f"There is no level {quoted(self.level)}.")
        if [*map(tuple, self.facts)] == [(5, 5)]:
            raise InvalidSetting("5 + 5 has only four cards. Choose another fact to go with it.")
        lesson = self._lesson(None)
        object.__setattr__(self, "facts", lesson.facts or ())
        object.__setattr__(self, "language", lesson.language)

    def course(self, child: Child) -> Course:
        lesson = self._lesson(child.language)
        if not self.facts:
            return Course.from_level(self.level, lesson)
        if len(self.facts) <= _FACTS_IN_A_DEAL:
            return Course.of(lesson)
        return Course.of(replace(lesson, rows=5), picks=_FACTS_IN_A_DEAL)

    @property
    def lesson(self) -> Lesson:
        """With the facts of its level, for a worksheet."""
        lesson = self._lesson(None)
        return (
            replace(LEVELS[self.level].lesson, language=self.language)
            if self.level and not self.facts
            else lesson
        )

    def _lesson(self, language: str | None) -> Lesson:
        facts = [tuple(fact) if isinstance(fact, list) else fact for fact in self.facts] or None
        language = language or self.language
        return Lesson(facts=facts, language=language, speak=self.speak, dots=self.dots)


@dataclass(frozen=True)
class ClassPlan:
    children: tuple[Child, ...] = ()
    assignment: Assignment = field(default_factory=Assignment)
    renamed: dict[str, str] = field(default_factory=dict)
    """From each former name, in lower case, to today's. Answers can still arrive under either."""
    site: str = ""
    """The address of the teacher's copy of `make site`."""
    key: str = field(default_factory=lambda: secrets.token_hex(3))
    """Keeps apart the work of classes that share their tablets."""

    def __post_init__(self) -> None:
        if (count := len(self.children)) > MOST_CHILDREN:
            raise InvalidSetting(
                f"A class can have {MOST_CHILDREN} children, and this has {count}."
            )
        if len({child.name.casefold() for child in self.children}) < count:
            raise InvalidSetting("Two children have the same name.")

    def name_now(self, name: str) -> str:
        child = self.child(name := self.renamed.get(name.casefold(), name))
        return child.name if child else name

    def child(self, name: str) -> Child | None:
        return next((it for it in self.children if it.name.casefold() == name.casefold()), None)

    def with_names(self, names: Iterable[str]) -> "ClassPlan":
        """A former name that comes back on the list is a new child's."""
        children = tuple(replace(self.child(name) or Child(name), name=name) for name in names)
        taken = {child.name.casefold() for child in children}
        renamed = {old: new for old, new in self.renamed.items() if old not in taken}
        return replace(self, children=children, renamed=renamed)

    def with_language(self, name: str, language: str | None) -> "ClassPlan":
        changed = (Child(it.name, language) if it.name == name else it for it in self.children)
        return replace(self, children=tuple(changed))

    def with_renamed(self, old: str, new: str) -> "ClassPlan":
        """If `new` is on the list already, the two become one."""
        was, kept = self.child(old), self.child(new)
        is_merger = kept is not None and kept is not was
        children = (
            replace(child, name=new) if child is was else child
            for child in self.children
            if not (is_merger and child is was)
        )
        chains = {
            it: new if to.casefold() == old.casefold() else to for it, to in self.renamed.items()
        }
        renamed = chains | {old.casefold(): new}
        renamed.pop(new.casefold(), None)
        return replace(self, children=tuple(children), renamed=renamed)


class _SavedChild(TypedDict):
    name: str
    language: str | None


class SavedAssignment(TypedDict):
    level: str | None
    facts: list[list[int]]
    language: str
    speak: bool
    dots: bool


class _SavedPlan(TypedDict):
    children: list[Any]
    assignment: dict[str, Any]
    renamed: dict[str, Any]
    site: str
    key: str


def read_assignment(saved: object) -> Assignment:
    fields: dict[str, Any] = {**checked(SavedAssignment, saved)}
    return Assignment(**fields)


def saved_assignment(assignment: Assignment) -> SavedAssignment:
    return checked(SavedAssignment, asdict(assignment) | {"facts": [*map(list, assignment.facts)]})


def read_plan(folder: Path) -> ClassPlan | None:
    return FORMAT.read(folder / FILE, _plan_from)


def _plan_from(found: Json) -> ClassPlan:
    saved = checked(_SavedPlan, found)
    return ClassPlan(
        tuple(Child(**checked(_SavedChild, child)) for child in saved["children"]),
        read_assignment(saved["assignment"]),
        {old: tidy_name(str(new)) for old, new in saved["renamed"].items()},
        saved["site"],
        saved["key"],
    )


def write_plan(folder: Path, plan: ClassPlan) -> None:
    make_folder(folder)
    FORMAT.write(folder / FILE, asdict(plan))


class LatestPlan:
    """Call it for the folder's plan. While the file cannot be read, the last one stands."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._plan = folder, read_plan(folder) or ClassPlan()
        self._version: object = None

    def __call__(self) -> ClassPlan:
        with suppress(InvalidFile):
            if (version := fingerprint(self._folder / FILE)) != self._version:
                self._plan, self._version = read_plan(self._folder) or self._plan, version
        return self._plan
