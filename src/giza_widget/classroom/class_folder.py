"""One class's folder, as the teacher's page reads and changes it."""

import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from giza_widget.classroom.seats import game_path
from giza_widget.storage.class_folders import games_folder
from giza_widget.storage.erasing import delete_summaries
from giza_widget.storage.files import delete
from giza_widget.storage.record_files import Batch, append_records
from giza_widget.storage.record_store import RecordStore
from giza_widget.storage.records import Record, in_order, instant, now
from giza_widget.support.errors import InvalidFile
from giza_widget.support.work import Work, run_to_end
from giza_widget.teaching.attribution import Learner, finding_learners, unfiled
from giza_widget.teaching.class_plan import ClassPlan, read_plan, write_plan
from giza_widget.teaching.erasing import Erasure
from giza_widget.teaching.report import ClassReport, reporting
from giza_widget.teaching.roster import Roster

_SLICE_SECONDS = 0.1
_REST = 10
"""Times as long as the report took, so that a year's records leave the children their processor."""


class ClassFolder:
    """The plan is always current. The report is made a slice at a time, between requests."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.plan = ClassPlan()
        self.learners: dict[str, Learner] = {}
        self.report: ClassReport | None = None
        self._store = RecordStore(path, reads_all=True)
        self._batches: list[Batch] = []
        self._reported: object = None
        self._work: Work[None] | None = None
        self._seconds_spent = self._rested_at = 0.0

    @property
    def is_reading(self) -> bool:
        return self._work is not None

    def read_plan(self) -> None:
        """Take in what another page of the teacher's has saved."""
        if (saved := read_plan(self.path) or self.plan) != self.plan:
            self.plan = saved
            self.read_soon()

    def read_soon(self) -> None:
        """Begin the report again at the next slice, without a rest."""
        self._work, self._rested_at = None, 0

    def read_some(self) -> None:
        began = time.monotonic()
        if not self._work and began >= self._rested_at:
            self._work, self._seconds_spent = self._reading(), 0
        work, self._work = self._work, None
        if work:
            is_unfinished = any(time.monotonic() - began > _SLICE_SECONDS for _ in work)
            self._work = work if is_unfinished else None
            self._seconds_spent += time.monotonic() - began
            self._rested_at = time.monotonic() + _REST * min(self._seconds_spent, 1)

    def read_all(self) -> ClassReport:
        self._work = None
        run_to_end(self._reading())
        assert self.report
        return self.report

    def _reading(self) -> Work[None]:
        plan, store = self.plan, self._store
        batches, problems = yield from store.reading_all()
        sizes = [(it.path, len(it.records), store.file(it.path).rewinds) for it in batches]
        if (plan, sizes, problems) == self._reported:
            return
        with suppress(InvalidFile):  # The report is right even if the folder is read-only.
            self._clear_hidden_copies(batches)
        learners = yield from finding_learners(batches, plan.roster)
        self.report = yield from reporting(plan, list(learners.values()), problems)
        self._batches, self.learners, self._reported = batches, learners, (plan, sizes, problems)

    def _clear_hidden_copies(self, batches: list[Batch]) -> None:
        roster = self.plan.roster
        delete_summaries(self.path)
        if any(batch.origin == "archived" for batch in batches):
            for _, records in unfiled(batches, roster):
                self._append(records)
        # An answer can be saved in the very moment that its child is erased.
        if late := {batch.author for batch in batches}.intersection(roster.erased):
            Erasure(self.path, self._store, roster, late).carry_out()

    def _append(self, records: list[Record]) -> None:
        if records:
            path = self._store.path_for(records[0].learner, records[0].learner_id)
            run_to_end(self._store.file(path).reading(()))  # A foreign file is left alone.
            append_records(path, records)

    def save(self, plan: ClassPlan) -> None:
        if plan != read_plan(self.path):  # so that a class can start on a full disk
            write_plan(self.path, plan)
        self.read_plan()

    def save_roster(self, roster: Roster) -> None:
        self.save(replace(self.plan, roster=roster))

    def take_in(self, handed_in: list[Batch]) -> dict[str, list[Record]]:
        """Add the records that are new. Returns them by the id of their learner."""
        self.read_all()
        added: dict[str, list[Record]] = {}
        for learner_id, records in unfiled(self._batches + handed_in, self.plan.roster):
            self._append(dated := _not_in_the_future(records))
            added.setdefault(self.plan.roster.owner(learner_id), []).extend(dated)
        self.read_all()
        return added

    def erase(self, learner_id: str) -> list[Path]:
        """Returns the files of other kinds, such as a saved report, that still have the name."""
        erasure = Erasure(self.path, self._store, self.plan.roster, [learner_id])
        roster = erasure.carry_out()
        for child in self.plan.roster.children:
            if not roster.child(child.id):
                delete(game_path(games_folder(self.path), child))
        self.save_roster(roster)
        self.read_all()
        return erasure.files_with_the_name()


def _not_in_the_future(records: list[Record]) -> list[Record]:
    """Mark work from an impossible date for good. A clock that is only fast is put back."""
    time, latest = now(), instant(now())
    return [
        record._replace(time=time)
        if not record.misdated and instant(record.time) > latest
        else record
        for record in in_order(records)
    ]
