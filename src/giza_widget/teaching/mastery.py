"""What a child's daily checks say about one fact. docs/mastery.md states the rules.

The cards cannot say that a fact is known, since many pairs can be found without the sum.
"""

import statistics
from datetime import date

from giza_widget.storage.records import Record, today
from giza_widget.support.errors import InvalidSetting
from giza_widget.support.words import quoted
from giza_widget.teaching.sums import takes_away

FLUENT_SECONDS = 6
DAYS_UNTIL_DUE = 28

_LEAST, _MASTERED, _MOST = -2, 4, 7
_MISS = -3
"""A right answer adds 1 to the evidence. A miss costs more, or luck would reach mastery."""
_DAYS_NEEDED = 4
_RECENT, _TIMED = 10, 5


def read_seconds(seconds: object) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 < seconds <= 60:
        raise InvalidSetting(
            f"fluent_seconds must be more than 0 and at most 60, not {quoted(seconds)}."
        )
    return seconds


class Checks:
    def __init__(self) -> None:
        self.answers: list[Record] = []
        self.evidence = 0
        self.is_earned = False
        """The fact was mastered, and has not been failed since. Time alone does not undo that."""
        self._fresh_from = 0
        """The first answer after the last long break."""

    def add(self, record: Record) -> bool:
        """Return whether the answer counts. After a miss the child has seen it, so none does."""
        earlier = [each for each in self.answers[-2:] if each.day == record.day]
        is_second_try = any(not it.correct or it.question == record.question for it in earlier)
        if is_second_try or len(earlier) == 2:
            return False
        if self._is_stale_on(record.day):
            self.evidence, self._fresh_from = min(self.evidence, 1), len(self.answers)
        self.answers.append(record)
        if not record.misdated:
            self.evidence = max(
                _LEAST, min(_MOST, self.evidence + (1 if record.correct else _MISS))
            )
        self.is_earned = self._is_shown or (self.is_earned and bool(record.correct))
        return True

    def _is_stale_on(self, day: str) -> bool:
        try:
            gap = date.fromisoformat(day) - date.fromisoformat(self.answers[-1].day)
        except (IndexError, ValueError):  # A record's time can be edited into anything.
            return False
        return gap.days > DAYS_UNTIL_DUE

    @property
    def _is_shown(self) -> bool:
        if self.evidence < _MASTERED:
            return False
        recent = self.answers[max(self._fresh_from, len(self.answers) - _RECENT) :]
        right = [each for each in recent if each.correct]
        has_both_ways = len({takes_away(each.question) for each in right}) == 2
        return has_both_ways and len({each.day for each in right}) >= _DAYS_NEEDED

    @property
    def right(self) -> int:
        return sum(bool(each.correct) for each in self.answers)

    @property
    def is_mastered(self) -> bool:
        return self._is_shown and not self._is_stale_on(today())

    @property
    def is_due(self) -> bool:
        """It was mastered before a long break, and has to be shown again."""
        return self.is_earned and not self.is_mastered

    @property
    def is_secure(self) -> bool:
        return self.is_mastered and self.evidence == _MOST

    @property
    def is_known(self) -> bool:
        """Enough to pass a level. A fact that was never missed need not wait for mastery."""
        return self.is_mastered or 0 < self.right == len(self.answers)

    @property
    def was_just_right(self) -> bool:
        return bool(self.answers and self.answers[-1].correct)

    def latest(self, *, taking_away: bool) -> list[Record]:
        """Return the last two answers of one kind."""
        recent = self.answers[-_RECENT:]
        return [each for each in recent if takes_away(each.question) == taking_away][-2:]

    @property
    def seconds(self) -> float | None:
        """The median time of the last few right answers."""
        times = [it.ms for it in self.answers[-_RECENT:] if it.correct and it.ms is not None]
        return round(statistics.median(times[-_TIMED:]) / 1000, 1) if times else None

    def is_fluent(self, seconds: float) -> bool:
        return self.is_mastered and self.seconds is not None and self.seconds <= seconds

    @property
    def need(self) -> float:
        """How much practice the fact calls for, from 0 to 1."""
        if self.is_due or (self.answers and not self.was_just_right):
            return 1
        return 0.3 if self.answers and not self.is_mastered else 0
