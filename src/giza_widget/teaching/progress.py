"""One board's record of its learner."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from giza_widget.storage.learner_files import (
    file_name,
    names_a_folder,
    progress_files,
)
from giza_widget.storage.record_files import Batch, RecordFile
from giza_widget.storage.record_store import RecordStore
from giza_widget.storage.records import (
    NOBODY,
    Event,
    Record,
    in_order,
    instant,
    is_name_id,
    name_id,
    now,
    random_id,
    tidy_name,
    today,
)
from giza_widget.support.errors import InvalidFile
from giza_widget.support.lock import locked
from giza_widget.support.paths import FilePath, path_of
from giza_widget.support.work import run_to_end
from giza_widget.teaching.attribution import finding_learners, turn_author
from giza_widget.teaching.class_plan import LatestPlan
from giza_widget.teaching.roster import Roster
from giza_widget.teaching.standing import Attainment

_RECORD_ID_LENGTH = 16


class Stamp(NamedTuple):
    """The id, time and turn that a tablet's request gives its record."""

    id: str
    time: str
    turn: str


class Progress:
    """`note` is quick, and may run under the lock. The other methods use the disk."""

    def __init__(
        self, store: RecordStore, roster: Callable[[], Roster], *, is_at_home: bool = False
    ) -> None:
        self.is_at_home = is_at_home
        """The records are in a player's folder, so the board is also a grown-up's."""
        self._store, self._latest_roster, self._roster = store, roster, roster()
        self.learner, self.learner_id, self.turn = "", NOBODY, random_id()
        self.attainment = Attainment()
        self.records: list[Record] = []
        """The latest that count for the learner, the oldest first."""
        self._ids: set[str | None] = set()
        self._files: list[RecordFile] = []
        self._authors = {NOBODY}
        self._paths_written: set[Path] = set()
        self._stamp: Stamp | None = None
        self._counted: tuple[int, int] | None = None
        """The files' rewinds and the authors' records when `attainment` was last right."""

    @property
    def is_kept(self) -> bool:
        return self._store.where is not None

    @property
    def problems(self) -> list[str]:
        return [problem for file in self._files for problem in file.problems]

    @property
    def failure(self) -> str:
        """Why this board's records are not reaching the disk."""
        failures = self._store.failures
        return next((failures[path] for path in self._paths_written & failures.keys()), "")

    def note(self, event: Event, **details: Any) -> None:
        """Add a record in memory. It is written to the file at the next `sync`."""
        stamp = self._stamp or Stamp(random_id(_RECORD_ID_LENGTH), now(), self.turn)
        if self._stamp:
            self._stamp = stamp._replace(id=random_id(_RECORD_ID_LENGTH))
        record = Record(event, "", **stamp._asdict(), **details)
        record = record.signed(self.learner_id, self.learner)
        with locked():
            self._store.add([record])
            self._paths_written.add(self._store.path_for(record.learner, record.learner_id))
            is_latest = not self.records or instant(self.records[-1].time) <= instant(record.time)
            if self._counted and is_latest:  # Otherwise the next `sync` counts again.
                self._counted = self._counted[0], self._counted[1] + 1
            self.records.append(record)
            self._ids.add(record.id)
            self.attainment.add(record)

    def has(self, record_id: str) -> bool:
        """Whether a record is known already, even if it has been moved to another child."""
        return record_id in self._ids

    @contextmanager
    def stamping(self, stamp: Stamp) -> Iterator[None]:
        """Give the records that are noted meanwhile this time and turn, and the first this id."""
        self._stamp = stamp
        try:
            yield
        finally:
            self._stamp = None

    def switch_learner(self, name: str) -> None:
        """Begin a turn of the learner with this name, who may be on the folder's class list."""
        with self._store.disk_lock:
            name, self._roster = tidy_name(name), self._latest_roster()
            child = self._roster.named(name)
            self.begin_turn(
                *((child.id, child.name) if child else (name_id(name), name)), is_typed=True
            )

    def begin_turn(self, learner_id: str, name: str, *, is_typed: bool = False) -> None:
        """Raises, and changes nothing, if the learner's file is not a progress file."""
        store = self._store
        with store.disk_lock:
            if store.where:
                run_to_end(self._own_file(learner_id, name).reading(()))
            with locked():
                self.learner_id, self.learner, self.turn = learner_id, name, random_id()
                self.attainment, self.records, self._counted = Attainment(), [], None
            if is_typed and (name or not store.is_folder):  # One file reopens with its last name.
                self.note("name")
            self.sync()

    def sync(self) -> None:
        """Write what is waiting, and take in what other boards and the teacher have changed."""
        with self._store.disk_lock:
            self._store.save()
            if (roster := self._latest_roster()) != self._roster or not self._counted:
                self._follow(roster)
            with suppress(InvalidFile):  # `failure` names the file, once it refuses a record.
                self._count()

    def _own_file(self, learner_id: str, name: str) -> RecordFile:
        saved_id = None if is_name_id(learner_id) else learner_id
        return self._store.file(self._store.path_for(name, saved_id))

    def _follow(self, roster: Roster) -> None:
        if self.learner_id in roster.erased:
            self.learner_id, self.learner = NOBODY, ""
        elif child := roster.child(roster.own_id(self.learner_id)):
            self.learner_id, self.learner = child.id, child.name
        owner = roster.owner(self.learner_id)
        moved_in = (turn for turn, to in roster.moves.items() if roster.owner(to) == owner)
        self._authors = roster.authors_of(owner) | {*map(turn_author, moved_in)}
        own = [self._own_file(self.learner_id, self.learner)] if self.is_kept else []
        self._files = list(dict.fromkeys(own + self._store.files_of(self._authors)))
        self._roster, self._counted = roster, None

    def _count(self) -> None:
        """Work the attainment out again, unless only this board has added records."""
        # Nobody's records hold the claims, which may cancel some of the learner's.
        authors = self._authors | {NOBODY}
        batches = [it for file in self._files for it in run_to_end(file.reading(authors))]
        rewinds = sum(file.rewinds for file in self._files)
        with locked():
            unsaved = [record for record in self._store.unsaved if record.author in authors]
            counted = rewinds, len(unsaved) + sum(len(batch.records) for batch in batches)
            if counted == self._counted:
                return
            noted = len(self.records)
        batches = self._store.with_unsaved(batches, unsaved)
        records = self._theirs(batches)
        self._ids |= {record.id for batch in batches for record in batch.records}
        attainment = Attainment(records)
        with locked():
            for record in (meanwhile := self.records[noted:]):
                attainment.add(record)
            self.records, self.attainment = records + meanwhile, attainment
            self._counted = rewinds, counted[1] + len(meanwhile)

    def _theirs(self, batches: list[Batch]) -> list[Record]:
        if self.learner_id == NOBODY:
            # Where others play too, earlier answers without a name could be anyone's.
            is_alone = self._is_only_file() and not any(it.has_names for it in self._files)
            unnamed = (record for it in batches if it.author == NOBODY for record in it.records)
            return in_order(each for each in unnamed if is_alone or each.turn == self.turn)
        learners = run_to_end(finding_learners(batches, self._roster))
        learner = learners.get(self._roster.owner(self.learner_id))
        return learner.records if learner else []

    def _is_only_file(self) -> bool:
        where = self._store.where
        if not where or not self._store.is_folder:
            return True
        return self.is_at_home and {*progress_files(where)} <= {it.path for it in self._files}


def open_progress(where: FilePath | None) -> Progress:
    """Open a board's `progress=`. A class list in the same folder says who has which name."""
    if where is None:
        return Progress(RecordStore(None), Roster)
    path, is_folder = path_of(where).absolute(), names_a_folder(where)
    store = RecordStore(path, is_folder=is_folder)
    plan = LatestPlan(path if is_folder else path.parent)
    progress = Progress(store, lambda: plan().roster)
    progress.begin_turn(*((NOBODY, "") if is_folder else _last_learner(store.file(path))))
    return progress


def open_at_home(folder: Path, last_owner: str | None) -> Progress:
    """Open the children's records in a player's folder, with an only child as the learner.

    Of several it is whoever owns the game that was last on the board, if they played today.
    """
    store, plan = RecordStore(folder), LatestPlan(folder)
    progress = Progress(store, lambda: plan().roster, is_at_home=True)
    with suppress(InvalidFile):  # A child's file must not keep a grown-up from playing.
        named = (path for path in progress_files(folder) if path.name != file_name(""))
        latest = [record for path in named if (record := _last_record(store.file(path)))]
        if len({plan().roster.own_id(record.author) for record in latest}) > 1:
            latest = [
                it for it in latest if (it.learner.casefold(), it.day) == (last_owner, today())
            ]
        progress.begin_turn(*(latest[0].author, latest[0].learner) if latest else (NOBODY, ""))
    return progress


def _last_record(file: RecordFile) -> Record | None:
    run_to_end(file.reading(()))
    return next((it.records[-1] for it in run_to_end(file.reading([file.last_author]))), None)


def _last_learner(file: RecordFile) -> tuple[str, str]:
    """A file that several children share asks again who is playing on each new day."""
    last = _last_record(file)
    if last and ({*file.authors} <= {last.author, NOBODY} or last.day == today()):
        return last.author, last.learner
    return NOBODY, ""
