"""A named child's day: the check, some deals, and a finish."""

from itertools import pairwise

from giza_widget.engine.rules import Fact, facts_of
from giza_widget.storage.records import Record, instant, today
from giza_widget.support.languages import msgid
from giza_widget.teaching.daily_check import Asked, next_question
from giza_widget.teaching.lesson import Course
from giza_widget.teaching.placement import level_by_checks
from giza_widget.teaching.progress import Progress
from giza_widget.teaching.sums import Sum

CHECK_TASK = msgid("Tap the missing number.")

_SECONDS, _PAIRS = 8 * 60, 48
"""Either is enough. The deal in hand is then played out, which makes about ten minutes."""
_LONGEST_PAUSE = 60


class Day:
    """It holds only what is on the screen. The rest is worked out from the records."""

    def __init__(self, progress: Progress, course: Course) -> None:
        self._progress, self._course = progress, course
        self._date, self._turn = today(), progress.turn
        self.missed: Asked | None = None
        """The question whose answer is being shown."""
        self.is_greeted = self.plays_on = self.shows_pyramid = False

    def is_current(self, course: Course) -> bool:
        return (self._date, self._turn, self._course) == (today(), self._progress.turn, course)

    @property
    def is_kept(self) -> bool:
        return self._progress.is_kept and bool(self._progress.learner)

    @property
    def has_check(self) -> bool:
        return self.is_kept and self._course.lesson.check

    @property
    def follows_checks(self) -> bool:
        """Whether checks set the level. A teacher's lesson or level comes before them."""
        return self.has_check and self._course.key is None

    @property
    def level(self) -> str | None:
        """None for a child who has not been placed."""
        attainment = self._progress.attainment
        if not self.follows_checks:
            return None
        return attainment.chosen_level or (
            level_by_checks(attainment) if attainment.checked else None
        )

    @property
    def _records(self) -> list[Record]:
        return self._progress.attainment.days.get(self._date, [])

    @property
    def asked(self) -> Asked | None:
        """The check's open question. There is none once the child has practised."""
        answers, progress = self._records, self._progress
        if not self.has_check or any(each.event != "check" for each in reversed(answers)):
            return None
        seed = f"{progress.learner_id} {self._date}"
        return next_question(self._facts_to_check(), progress.attainment, answers, seed)

    @property
    def is_checking(self) -> bool:
        return bool(self.missed or self.asked)

    def _facts_to_check(self) -> list[Fact]:
        """List the facts being taught, and any thirteen that has been checked before."""
        attainment, (_, key, levels) = self._progress.attainment, self._course
        level = levels.get(self.level or attainment.level(key) or "") or next(iter(levels.values()))
        older = [fact for fact in attainment.checked if sum(fact) == 13] if key else facts_of(13)
        return sorted({*(level.lesson.facts or facts_of(13)), *older})

    @property
    def share_done(self) -> float:
        pairs = sum(each.event == "right" for each in self._records)
        times = pairwise(instant(each.time) for each in self._records)
        seconds = sum(min(max(later - earlier, 0), _LONGEST_PAUSE) for earlier, later in times)
        return min(1, max(pairs / _PAIRS, seconds / _SECONDS))

    @property
    def is_done(self) -> bool:
        """A slow check alone does not end the day."""
        return self.share_done == 1 and self._records[-1].event != "check"


def note_check(progress: Progress, question: Sum, answer: int | None, ms: int | None) -> None:
    is_right = answer == question.answer
    details = {"question": str(question), "answer": answer, "correct": is_right, "ms": ms}
    progress.note("check", fact=question.fact, **details)
