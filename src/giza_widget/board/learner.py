"""The learner at the board: their course, their practice deals and their record."""

from dataclasses import replace

from giza_widget.board.day import CHECK_TASK, Day
from giza_widget.board.effort import Effort
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.engine.cards import Card
from giza_widget.engine.game import Game
from giza_widget.storage.records import Event, HelpStep, Slip, deal_key
from giza_widget.storage.saved_game import Practice, SavedGame
from giza_widget.support.languages import read_language
from giza_widget.support.work import Work
from giza_widget.teaching.feedback import fact_of
from giza_widget.teaching.lesson import Course
from giza_widget.teaching.placement import level_by_checks
from giza_widget.teaching.practice import finding_practice_deal
from giza_widget.teaching.progress import Progress

_MOST_DEALS_SKIPPED = 20
"""Format 1 did not number its deals, so those are known by their cards. A tiny deck may run out."""


class Learner:
    def __init__(self, course: Course, progress: Progress, jobs: Jobs) -> None:
        self.progress, self._jobs = progress, jobs
        self.effort = Effort()
        self._day = Day(progress, course)
        self.set_course(course)

    @property
    def day(self) -> Day:
        """Each turn, date and course begins a new one."""
        if not self._day.is_current(self.course):
            self._day = Day(self.progress, self.course)
        return self._day

    def set_course(self, course: Course) -> None:
        self.course = course
        self.language = read_language(course.lesson.language)
        self.shows_dots = course.lesson.dots

    def show_dots(self, value: bool) -> None:
        self.shows_dots = value

    @property
    def greeting(self) -> Message:
        name, _ = self.progress.learner, self.language
        hello = _("Hello, {name}!", name=name) if name else _("Hello!")
        return Message(f"{hello} {_(CHECK_TASK)}" if self.day.is_checking else hello)

    # Practice deals

    def next_practice(self, level: str | None = None) -> Practice:
        """Say which deal is next, at the learner's own level unless one is given."""
        attainment, (_, key, levels) = self.progress.attainment, self.course
        level = level or self.day.level or attainment.level(key)
        if level is None or level not in levels:
            level = next(iter(levels))
        return Practice(key, level, attainment.deals_begun(key, level))

    def practice_of(self, saved: SavedGame) -> Practice | None:
        """Say which deal of this course a game is. None for any other game."""
        practice, (_, key, levels) = saved.practice, self.course
        return (
            practice if practice and practice.lesson == key and practice.level in levels else None
        )

    def is_at_level_of(self, saved: SavedGame) -> bool:
        practice = self.practice_of(saved)
        return practice is not None and practice.level == self.next_practice().level

    def is_due(self, saved: SavedGame) -> bool:
        """Whether this is the very deal that the learner would get next."""
        is_new = deal_key(saved.game.deal) not in self.progress.attainment.deals_paired
        return is_new and saved.practice == self.next_practice()

    def deal(self, level: str | None = None, at_least: int = 0) -> Work[SavedGame]:
        """Deal at a level, by default the learner's own, and never a deal that they have begun."""
        yield
        self.progress.sync()
        practice, attainment = self.next_practice(level), self.progress.attainment
        chosen, set_for_all = self.course.levels[practice.level], self.course.lesson
        lesson = replace(chosen.lesson, game=set_for_all.game, seed=set_for_all.seed)
        first = max(practice.number, at_least)
        for number in range(first, first + _MOST_DEALS_SKIPPED):
            deal = yield from finding_practice_deal(
                chosen._replace(lesson=lesson), attainment.needs, number
            )
            if deal_key(deal) not in attainment.deals_paired:
                break
        return SavedGame(Game(deal), practice._replace(number=number), is_dealt=True)

    # The record

    def note_new_deal(self, saved: SavedGame) -> None:
        """Record a change of level, so that it lasts even if no answer is given at it."""
        self.effort.note_new_deal()
        if (practice := self.practice_of(saved)) and not self.is_at_level_of(saved):
            self.progress.note("level", lesson=practice.lesson, level=practice.level)
            self._jobs.write(self.progress.sync)

    def note_placement(self) -> None:
        """Record the level that a check has led to, so that a later lapse does not lower it."""
        attainment = self.progress.attainment
        is_moved = level_by_checks(attainment) != attainment.check_level
        if self.day.follows_checks and not attainment.chosen_level and is_moved:
            self.choose_level(None)

    def choose_level(self, level: str | None) -> None:
        """Overrule the checks, or with None follow them again."""
        set_by = "grown-up" if level else "check"
        level = level or level_by_checks(self.progress.attainment)
        self.progress.note("level", level=level, set_by=set_by)
        self._jobs.write(self.progress.sync)

    def note_right(
        self, saved: SavedGame, cards: tuple[Card, ...], ms: int | None, *, was_shown: bool
    ) -> None:
        self._note("right", saved, cards, ms=ms, shown=was_shown or None)

    def note_slip(
        self, saved: SavedGame, cards: tuple[Card, ...], ms: int | None, slip: Slip
    ) -> None:
        self.effort.note_slip(cards[0])
        self._note("wrong", saved, cards, ms=ms, slip=slip)

    def note_hint(self, saved: SavedGame, card: Card, step: HelpStep) -> None:
        self.effort.note_hint(card)
        self._note("help", saved, (card,), step=step)

    def _note(
        self, event: Event, saved: SavedGame, cards: tuple[Card, ...], **details: object
    ) -> None:
        """The first of `cards` is the one that asked the question."""
        deal, practice = saved.game.deal, self.practice_of(saved)
        self.progress.note(
            event,
            fact=fact_of(cards[0].value, deal.rules.target),
            deal=deal_key(deal),
            cards=" ".join(map(str, cards)),
            **(practice._asdict() if practice else {}),
            **details,
        )
        self._jobs.write(self.progress.sync)
