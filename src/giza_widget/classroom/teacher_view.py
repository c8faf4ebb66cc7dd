"""What the teacher's page draws."""

from functools import lru_cache
from typing import Literal, TypedDict

from giza_widget.board.effort import Doing, away, todays
from giza_widget.classroom.addresses import THIS_COMPUTER
from giza_widget.classroom.class_list import ListReading
from giza_widget.engine.rules import TARGETS, facts_of
from giza_widget.storage.records import Record
from giza_widget.support.languages import language_codes, read_language
from giza_widget.support.words import counted
from giza_widget.teaching.attribution import Learner, turn_key
from giza_widget.teaching.class_plan import SavedAssignment
from giza_widget.teaching.lesson import LEVELS
from giza_widget.teaching.report_page import short_day
from giza_widget.teaching.roster import ChangeKind, Roster

_TURNS_OFFERED = 15


class Choices(TypedDict):
    """Each is a value and its words. `facts` has those of each target."""

    levels: list[tuple[str, str]]
    facts: list[list[tuple[int, int]]]
    languages: list[tuple[str, str]]
    addresses: list[tuple[str, str]]


class Link(TypedDict):
    """`code` is an image's address. It is empty if the link is too long for a QR code."""

    href: str
    code: str


class Row(TypedDict):
    """A learner. One who is not listed has only records, as from a name typed on a board."""

    id: str
    name: str
    kind: Literal["listed", "unlisted", "nobody"]
    language: str | None
    level: str | None
    doing: Doing | None


class Undoable(TypedDict):
    kind: ChangeKind
    subject: str
    label: str
    text: str


class Parcel(TypedDict):
    """A page to print, or else a file to download, in base 64."""

    file_name: str | None
    text: str


class Reply(TypedDict):
    """To one request, from the view of the widget that `sender` stands for."""

    sender: str
    id: int
    text: str
    tone: Literal["good", "refusal"]
    reading: ListReading | None
    pasted: str | None
    """The text of a class list that was chosen as a file."""
    parcel: Parcel | None


class TeacherView(TypedDict):
    """`classes` has each class's folder and name. A "lost" link is at an address that has gone."""

    folder: str
    classes: list[tuple[str, str]]
    class_name: str
    is_at_home: bool
    is_reading: bool
    trouble: str
    choices: Choices
    assignment: SavedAssignment
    learners: list[Row]
    changes: list[Undoable]
    address: str
    link: Link | None
    reach: Literal["this computer", "shared", "lost"]
    site: str
    site_link: Link | None
    in_need: int


def choices(addresses: dict[str, str]) -> Choices:
    shared = [(it, f"Tablets on this network: {it} ({where})") for it, where in addresses.items()]
    return Choices(
        levels=[(key, f"Level {key}: {level.name}") for key, level in LEVELS.items()],
        facts=[list(facts_of(target)) for target in TARGETS],
        languages=[(code, read_language(code).name) for code in language_codes()],
        addresses=[(THIS_COMPUTER, "Only this computer"), *shared],
    )


def rows_of(roster: Roster, learners: dict[str, Learner], doings: dict[str, Doing]) -> list[Row]:
    """List the class, and then anyone else who has records."""
    rows = []
    for child in roster.listed:
        # A child who played before a restart has no seat yet.
        records = learners[child.id].records if child.id in learners else []
        doing = doings.get(child.id) or (away(records) if todays(records) else None)
        rows.append(
            Row(
                id=child.id,
                name=child.name,
                kind="listed",
                language=child.language,
                level=child.level,
                doing=doing,
            )
        )
    for it in learners.values():
        if not (roster.child(it.id) or it.id in roster.removed or it.id in roster.merges):
            kind: Literal["nobody", "unlisted"] = "nobody" if it.is_nobody else "unlisted"
            rows.append(
                Row(id=it.id, name=it.name, kind=kind, language=None, level=None, doing=None)
            )
    return rows


def undoables(roster: Roster) -> list[Undoable]:
    """Word the teacher's changes, the latest first."""
    names, found = {child.id: child.name for child in roster.children}, []
    for kind, subject, label, to in reversed(roster.changes):
        texts = {
            "rename": f"{label} was renamed {names.get(subject)}.",
            "merge": f"{label} was merged into {names.get(to)}.",
            "remove": f"{label} was taken off the list.",
            "move": f"{label} was moved to {names.get(to)}.",
        }
        found.append(Undoable(kind=kind, subject=subject, label=label, text=texts[kind]))
    return found


def latest_turns(learner: Learner) -> list[tuple[str, str]]:
    """Return the key of each turn, and words for it."""
    turns: dict[str, list[Record]] = {}
    for record in reversed(learner.records):
        if record.fact or record.is_answer:
            turns.setdefault(turn_key(record), []).append(record)
        if len(turns) > _TURNS_OFFERED:
            break
    return [
        (key, f"{short_day(turn[0].day)} at {turn[-1].time[11:16]} ({answers_in(turn)})")
        for key, turn in list(turns.items())[:_TURNS_OFFERED]
    ]


def summary_of(learner: Learner) -> str:
    """Say enough of a learner's work to tell two of one name apart."""
    last = next((record for record in reversed(learner.records) if record.fact), None)
    when = f", the last on {short_day(last.day)} at {last.time[11:16]}" if last else ""
    return answers_in(learner.records) + when


def answers_in(records: list[Record]) -> str:
    return counted(sum(record.is_answer for record in records), "answer")


@lru_cache(maxsize=4)
def link_to(href: str) -> Link:
    import segno

    try:
        code = segno.make_qr(href).svg_data_uri(light="#fff", omitsize=True)
    except segno.DataOverflowError:
        code = ""
    return Link(href=href, code=code)
