"""A class as its teacher has set it up: who is in it, and their lesson. class.json keeps it."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, TypedDict

from giza_widget.engine.rules import Fact
from giza_widget.storage.files import fingerprint, make_folder
from giza_widget.storage.formats import Format, Json
from giza_widget.storage.records import hashed_id, random_id, tidy_name
from giza_widget.support.errors import InvalidFile, InvalidSetting
from giza_widget.support.shapes import checked
from giza_widget.teaching.lesson import LEVELS, Course, Lesson, require_level
from giza_widget.teaching.mastery import FLUENT_SECONDS, read_seconds
from giza_widget.teaching.roster import Change, ChangeKind, Child, Roster

FILE = "class.json"
_FACTS_IN_A_DEAL = 3
"""With more, right pairs would not always finish it."""


@dataclass(frozen=True)
class Assignment:
    """With neither a level nor facts, each child goes on from their own level."""

    level: str | None = None
    facts: tuple[Fact, ...] = ()
    language: str = "en"
    speak: bool = False
    dots: bool = False
    check: bool = True
    fluent_seconds: int = FLUENT_SECONDS

    def __post_init__(self) -> None:
        require_level(self.level)
        if [*map(tuple, self.facts)] == [(5, 5)]:
            raise InvalidSetting("5 + 5 has only four cards. Choose another fact to go with it.")
        read_seconds(self.fluent_seconds)
        lesson = self._lesson(None)
        object.__setattr__(self, "facts", lesson.facts or ())
        object.__setattr__(self, "language", lesson.language)

    def course(self, child: Child) -> Course:
        lesson = self._lesson(child.language)
        if child.level:
            return Course.from_level(child.level, replace(lesson, facts=None))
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
        return Lesson(
            facts=facts, language=language, speak=self.speak, dots=self.dots, check=self.check
        )


@dataclass(frozen=True)
class ClassPlan:
    roster: Roster = field(default_factory=Roster)
    assignment: Assignment = field(default_factory=Assignment)
    name: str = "My class"
    site: str = ""
    """The address of the teacher's copy of `make site`."""
    key: str = field(default_factory=random_id)
    """Keeps apart the work of classes that share their tablets."""


class _SavedChild(TypedDict):
    name: str
    language: str | None
    id: str
    former_names: list[str]
    level: str | None


class _SavedChange(TypedDict):
    kind: ChangeKind
    subject: str
    label: str
    to: str


class SavedAssignment(TypedDict):
    level: str | None
    facts: list[list[int]]
    language: str
    speak: bool
    dots: bool
    check: bool
    fluent_seconds: int


class _SavedPlan(TypedDict):
    name: str
    children: list[Any]
    changes: list[Any]
    erased: list[str]
    assignment: dict[str, Any]
    site: str
    key: str


class _SavedPlan1(TypedDict):
    children: list[dict[str, Any]]
    renamed: dict[str, Any]
    key: str


def _with_ids(found: Json) -> Json:
    """The ids come from the names, so that every reader of a format 1 file finds the same."""
    saved, children = checked(_SavedPlan1, found), []
    for child in saved["children"]:
        name = tidy_name(str(child.get("name"))).casefold()
        former = [old for old, new in saved["renamed"].items() if str(new).casefold() == name]
        children.append(child | {"id": hashed_id(saved["key"] + name), "former_names": former})
    return found | {"name": ClassPlan.name, "children": children, "changes": [], "erased": []}


FORMAT = Format("giza-widget class", migrations=(_with_ids,))


def read_assignment(saved: object) -> Assignment:
    fields: dict[str, Any] = {**checked(SavedAssignment, saved)}
    return Assignment(**fields)


def saved_assignment(assignment: Assignment) -> SavedAssignment:
    return checked(SavedAssignment, asdict(assignment) | {"facts": [*map(list, assignment.facts)]})


def read_plan(folder: Path) -> ClassPlan | None:
    return FORMAT.read(folder / FILE, _plan_from)


def _plan_from(found: Json) -> ClassPlan:
    saved = checked(_SavedPlan, found)
    children = (checked(_SavedChild, child) for child in saved["children"])
    roster = Roster(
        tuple(
            Child(it["name"], it["language"], it["id"], (*it["former_names"],), it["level"])
            for it in children
        ),
        tuple(Change(**checked(_SavedChange, change)) for change in saved["changes"]),
        tuple(saved["erased"]),
    )
    assignment = read_assignment({**saved_assignment(Assignment()), **saved["assignment"]})
    return ClassPlan(roster, assignment, tidy_name(saved["name"]), saved["site"], saved["key"])


def write_plan(folder: Path, plan: ClassPlan) -> None:
    make_folder(folder)
    fields, changes = asdict(plan), [change._asdict() for change in plan.roster.changes]
    roster = fields.pop("roster")
    FORMAT.write(folder / FILE, fields | roster | {"changes": changes})


class LatestPlan:
    """Call it for the folder's plan. While the file cannot be read, the last one stands."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._plan = folder, ClassPlan()
        self._version: object = None

    def __call__(self) -> ClassPlan:
        with suppress(InvalidFile):
            if (version := fingerprint(self._folder / FILE)) != self._version:
                self._plan, self._version = read_plan(self._folder) or self._plan, version
        return self._plan
