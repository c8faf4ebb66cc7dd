"""One class's folder, as the teacher's page reads and changes it."""

import time
from pathlib import Path

from giza_widget.storage.class_records import ClassRecords, Learner, refile
from giza_widget.storage.records import tidy_name
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import quoted
from giza_widget.teaching.class_plan import MOST_CHILDREN, ClassPlan, read_plan, write_plan
from giza_widget.teaching.report import report_on

_REST = 10
"""Times as long as the report took, so that a year's records leave the children their processor."""


class ClassFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._records = ClassRecords(path)
        self.learners: list[Learner] = []
        self.plan = ClassPlan()
        self.report = report_on(self.plan, [], [])
        self._rested_at = 0.0

    @property
    def is_rested(self) -> bool:
        return time.monotonic() >= self._rested_at

    def read(self) -> None:
        """Take in whatever the children, or another page of the teacher's, have written."""
        began, before = time.monotonic(), self.plan
        saved = read_plan(self.path)
        has_news = self._read_records()
        self.plan = saved or self._first_plan()
        # An answer can land under a child's former name in the moment of renaming.
        if late := [each for each in self.learners if each.name.casefold() in self.plan.renamed]:
            for learner in late:
                refile(learner, self.plan.name_now(learner.name))
            has_news |= self._read_records()
        if has_news or self.plan != before:
            self.report = report_on(self.plan, self.learners, self._records.problems)
        self._rested_at = (now := time.monotonic()) + _REST * min(now - began, 1)

    def _read_records(self) -> bool:
        if has_news := self._records.has_folder and self._records.read_new():
            self.learners = self._records.learners()
        return has_news

    def _first_plan(self) -> ClassPlan:
        """Children who have typed their names on a board make the first class list."""
        names = [each.name for each in self.learners if each.name.casefold() == each.key]
        return self.plan.with_names(names[:MOST_CHILDREN])

    def save(self, plan: ClassPlan) -> None:
        write_plan(self.path, plan)
        self.read()

    def rename(self, old: str, typed: str) -> str:
        """If another learner has that name, the two become one. Returns the name as it is kept."""
        new = tidy_name(typed)
        if not new:
            raise InvalidSetting("Type the new name first.")
        if not self.plan.child(old) and not self._learner(old):
            raise InvalidSetting(f"Nobody in this class is called {quoted(old)}.")
        if new.casefold() != old.casefold() and (other := self.plan.child(new)):
            new = other.name
        learner, plan = self._learner(old), self.plan
        if not learner or learner.key == old.casefold():  # and not a label, such as a file's name
            write_plan(self.path, plan.with_renamed(old, new))
        if learner:
            refile(learner, new)
        self.read()
        return new

    def _learner(self, name: str) -> Learner | None:
        return next((it for it in self.learners if it.name.casefold() == name.casefold()), None)
