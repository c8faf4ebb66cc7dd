"""What a report knows of each learner."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property, lru_cache
from itertools import groupby

from giza_widget.engine.rules import Fact
from giza_widget.storage.records import Record
from giza_widget.teaching.needs import Need, needs_of
from giza_widget.teaching.standing import Attainment, Standing


@dataclass
class Results:
    name: str
    language: str
    is_nobody: bool = False
    """Several children may have played these, so they show nobody's needs."""
    standings: dict[Fact, Standing] = field(default_factory=dict)
    weeks: dict[date, tuple[int, int]] = field(default_factory=dict)
    """For each Monday, that week's answers that were right without help, and all its tries."""
    last_day: str = ""
    """That of the last answer or hint, leaving out any from an impossible date."""

    def count(self, records: list[Record]) -> None:
        attainment, before, shown = Attainment(), (0, 0), 0
        self.standings = attainment.standings
        for monday, of_that_week in groupby(
            records, lambda it: not it.misdated and _monday(it.day)
        ):
            for record in of_that_week:
                attainment.add(record)
                shown += bool(record.shown)  # A move that the hand showed is no try of the child's.
                if record.fact and monday:
                    self.last_day = record.day
            standings = attainment.standings.values()
            all_tries = sum(it.tries for it in standings) - shown
            so_far = sum(it.right_unaided for it in standings), all_tries
            if monday and so_far[1] > before[1]:
                right, tries = self.weeks.get(monday, (0, 0))
                self.weeks[monday] = right + so_far[0] - before[0], tries + so_far[1] - before[1]
            before = so_far

    @cached_property
    def needs(self) -> list[Need]:
        return [] if self.is_nobody else needs_of(self.standings)


@lru_cache(maxsize=512)
def _monday(day: str) -> date | None:
    try:
        return (that_day := date.fromisoformat(day)) - timedelta(days=that_day.weekday())
    except ValueError:  # a record's time can be edited into anything
        return None


def label(fact: Fact) -> str:
    return f"{fact[0]} + {fact[1]}"


def teaching_order(fact: Fact) -> tuple[int, int]:
    return -sum(fact), fact[0]
