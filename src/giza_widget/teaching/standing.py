"""How a learner stands, worked out from the records alone."""

import statistics
from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from typing import NamedTuple

from giza_widget.engine.rules import Fact
from giza_widget.storage.records import HelpStep, Record, today
from giza_widget.teaching.mastery import Checks

RECENT = 8


class Struggle(NamedTuple):
    """What has happened on a fact since it was last answered right. It ends with the day."""

    misses: int = 0
    steps: tuple[HelpStep, ...] = ()


_NO_STRUGGLE = Struggle()


class _Try(NamedTuple):
    is_right_unaided: bool
    slip: str | None = None


class Standing:
    """On one fact."""

    def __init__(self) -> None:
        self.tries = self.right = self.right_unaided = self.help_used = 0
        self.slips: Counter[str] = Counter()
        self.checks = Checks()
        self._times: list[int] = []
        self._recent: deque[_Try] = deque(maxlen=RECENT)
        self._open_hints = 0
        """Hints since the last right answer, but for any that came straight after a slip."""
        self._begin_day("")

    def _begin_day(self, day: str) -> None:
        self._day, self._struggle, self._has_just_slipped = day, _NO_STRUGGLE, False
        self._has_practised = False
        self._answered: dict[tuple[str | None, str], bool] = {}
        """The cards of each deal that have been paired, and whether that was without help."""

    def add(self, record: Record) -> None:
        if record.day != self._day:
            self._begin_day(record.day)
        if record.event == "check":
            self._add_check(record)
            return
        (misses, steps), self._has_practised = self._struggle, True
        follows_slip, self._has_just_slipped = self._has_just_slipped, False
        if record.event == "right":
            self._add_right(record)
        elif record.event == "wrong":
            self.tries += 1
            self.slips[record.slip or "other"] += 1
            self._recent.append(_Try(False, record.slip))
            self._struggle = Struggle(misses + 1, steps)
            self._has_just_slipped = True
        elif record.step:
            self.help_used += 1
            self._open_hints += not follows_slip
            self._struggle = Struggle(misses, tuple(dict.fromkeys((*steps, record.step))))

    def _add_check(self, record: Record) -> None:
        """An answer just after practice, as on a second tablet, says little about tomorrow."""
        if not self._has_practised and self.checks.add(record) and record.correct:
            self._recent.append(_Try(True))  # So old slips at the cards fade.
            self._open_hints = 0

    def _add_right(self, record: Record) -> None:
        """A repeat, as after an undo, or a pair that was shown, earns no star."""
        cards = [(record.deal, card) for card in (record.cards or "").split()]
        before = [self._answered[card] for card in cards if card in self._answered]
        is_unaided = self._struggle == _NO_STRUGGLE and all(before) and not record.shown
        is_unaided = is_unaided if record.unaided is None else record.unaided
        for card in cards:
            self._answered.setdefault(card, is_unaided)
        self._struggle, self._open_hints = _NO_STRUGGLE, 0
        self.tries += 1
        self.right += 1
        self.right_unaided += is_unaided
        if not before and not record.shown:
            self._recent.append(_Try(is_unaided))
            if is_unaided and record.ms is not None:
                self._times.append(record.ms)

    @property
    def struggle(self) -> Struggle:
        return self._struggle if self._day == today() else _NO_STRUGGLE

    @property
    def _recent_outcomes(self) -> list[bool]:
        """Each hint that has not led to a right answer counts as a missed try."""
        tries = [each.is_right_unaided for each in self._recent]
        return (tries + [False] * min(self._open_hints, RECENT))[-RECENT:]

    @property
    def recent_tries(self) -> int:
        return len(self._recent_outcomes)

    @property
    def recent_missed(self) -> int:
        """The recent tries that were not right without help."""
        return self._recent_outcomes.count(False)

    @property
    def usual_slip(self) -> str | None:
        """Among the recent tries; of two as common, the later."""
        slips = Counter(each.slip for each in reversed(self._recent) if each.slip)
        return max(slips, key=slips.__getitem__, default=None)

    @property
    def stars(self) -> int:
        """Progress as a child sees it, from 0 to 3."""
        successes = sum(each.is_right_unaided for each in self._recent)
        return (
            3
            if self.checks.is_earned
            else 2
            if successes >= 4
            else int(self.right > 0 or successes > 0)
        )

    @property
    def need(self) -> float:
        """The share of recent tries that were not right without help."""
        return self.recent_missed / (self.recent_tries or 1)

    @property
    def seconds(self) -> float | None:
        """The median time of the answers that were right without help."""
        return round(statistics.median(self._times) / 1000, 1) if self._times else None


class Attainment:
    """One learner's standing on every fact, and place among the levels."""

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self.standings: dict[Fact, Standing] = {}
        self.deals_paired: set[str | None] = set()
        self.days = defaultdict[str, list[Record]](list)
        """Each day's answers and hints."""
        self.check_level: str | None = None
        self.chosen_level: str | None = None
        """The level that the checks have reached, and any that a grown-up has set in its place."""
        self._latest_levels: dict[str | None, Record] = {}
        self._deals_begun: dict[tuple[str | None, str], int] = {}
        for record in records:
            self.add(record)

    def add(self, record: Record) -> None:
        if record.fact:
            if record.fact not in self.standings:
                self.standings[record.fact] = Standing()
            self.standings[record.fact].add(record)
        if record.fact or record.is_answer:
            self.days[record.day].append(record)
        if record.set_by:
            self.chosen_level = record.level if record.set_by == "grown-up" else None
            self.check_level = record.level if record.set_by == "check" else self.check_level
        if record.event == "right":
            self.deals_paired.add(record.deal)
        if record.level:
            self._latest_levels[record.lesson] = record
            if record.event == "right":
                begun = max(self.deals_begun(record.lesson, record.level), (record.number or 0) + 1)
                self._deals_begun[record.lesson, record.level] = begun

    def on(self, fact: Fact) -> Standing:
        return self.standings.get(fact) or Standing()

    @property
    def needs(self) -> dict[Fact, float]:
        known = (it for it in list(self.standings.items()) if it[1].tries or it[1].checks.answers)
        return {fact: max(each.need, each.checks.need) for fact, each in known}

    @property
    def checked(self) -> list[Fact]:
        return [fact for fact, each in list(self.standings.items()) if each.checks.answers]

    def level(self, lesson: str | None) -> str | None:
        """Where the learner left off. Each day of a teacher's lesson starts with that lesson."""
        latest = self._latest_levels.get(lesson)
        return latest.level if latest and (lesson is None or latest.day == today()) else None

    def deals_begun(self, lesson: str | None, level: str) -> int:
        return self._deals_begun.get((lesson, level), 0)
