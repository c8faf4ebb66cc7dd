"""Learn mode, on a board where children type their names, and on a child's own page in a class."""

from dataclasses import dataclass, replace
from functools import cache

from giza_widget.board.dealer import Dealer
from giza_widget.board.learner import Learner
from giza_widget.board.manual import FOR_CHILDREN, FOR_THE_CHECK, Manual
from giza_widget.board.messages import spoken
from giza_widget.board.modes.controller import NEW_GAME, UNDO, PlayableController
from giza_widget.board.panels.answers import Answers
from giza_widget.board.panels.calendar import Calendar
from giza_widget.board.panels.check import Check
from giza_widget.board.panels.chooser import Chooser
from giza_widget.board.panels.game_list import GameList
from giza_widget.board.panels.heading import clock_view
from giza_widget.board.panels.levels import Levels
from giza_widget.board.panels.own_pyramid import OwnPyramid
from giza_widget.board.panels.question import Question
from giza_widget.board.panels.rescue import Rescue
from giza_widget.board.protocol import field, marks
from giza_widget.board.requests import Handler, handlers_of, request
from giza_widget.board.results import Results
from giza_widget.board.scenery import Look, Scenery, Screen, Toolbar, scenery
from giza_widget.board.view import Panels
from giza_widget.engine.cards import Card
from giza_widget.engine.moves import removal
from giza_widget.storage.records import tidy_name
from giza_widget.support.languages import msgid
from giza_widget.teaching.lesson import OWN_LESSON

_TOOLS = [[NEW_GAME, UNDO]]
_PRACTICE = ("remove", "no_partner", "hint")
"""These requests do nothing during a check, as when a board was left open overnight."""


@cache
def _without_cards(screen: Screen, manual: Manual) -> Screen:
    return replace(screen, toolbar={**screen.toolbar, "groups": []}, manual=manual)


@dataclass
class LessonController(PlayableController):
    """All that the two boards for children share."""

    learner: Learner

    def __post_init__(self) -> None:
        super().__post_init__()
        current, status, jobs, learner = self.current, self.status, self.jobs, self.learner
        self.question = Question(current, status, jobs, learner)
        self.answers = Answers(
            current, status, self.options, learner, self.question, self.shown_pair
        )
        self.levels = Levels(current, self.table, status, jobs, learner)
        self.check = Check(current, status, jobs, learner)
        self.pyramid = OwnPyramid(current, status, learner)
        self.rescue = Rescue(current, status, jobs)
        self.handlers = handlers_of(
            self, self.question, self.answers, self.levels, self.check, self.pyramid, self.rescue
        )

    def handle(self, handler: Handler, content: object) -> None:
        if handler.method.__name__ not in _PRACTICE or not self.learner.day.is_checking:
            handler(content)

    @request(if_stale="ignore")
    def new_game(self) -> None:
        day = self.learner.day
        day.plays_on, day.shows_pyramid = day.plays_on or self.pyramid.is_finish, False
        self.current.new_game()

    def welcome(self) -> None:
        super().welcome()
        self.learner.day.is_greeted = False

    def shown_pair(self) -> tuple[Card, ...]:
        """Return the cards of any move that the board is demonstrating."""
        return ()

    def refresh(self) -> None:
        self.question.refresh()
        self.check.refresh()
        self.pyramid.refresh()

    def scenery(self) -> Scenery:
        screen = self.screen
        if self.learner.day.is_checking:
            screen = _without_cards(screen, FOR_THE_CHECK)
        elif self.pyramid.is_finish:
            screen = _without_cards(screen, screen.manual)
        return scenery(self.table.game.deal.rules, screen, self.look(), self.status.language)

    def look(self) -> Look:
        return super().look()._replace(style="dots" if self.learner.shows_dots else "values")

    def warnings(self, about_files: list[str]) -> list[str]:
        failure, _ = self.learner.progress.failure, self.status.language
        unsaved = [self.with_cause(_("Progress is not being saved"), failure)] if failure else []
        return about_files + unsaved

    def view(self) -> Panels:
        lesson, check = self.learner.course.lesson, self.check.view()
        pyramid = None if check else self.pyramid.view()
        view = Panels(levels=self.levels.view(), learner=self.levels.stars_view())
        to_say = [self.status.message.text]
        if check:
            to_say += check["solution"]["facts"] if check["solution"] else [check["question"]]
            view |= Panels(check=check)
        elif pyramid:
            to_say.insert(0, pyramid["title"])
            view |= Panels(own_pyramid=pyramid)
        else:
            help_view = self.question.view()
            to_say += [help_view["asking"]["words"]] if help_view["asking"] else []
            clock = clock_view(self.current.saved) if lesson.timer else None
            view |= Panels(help=help_view, ending=self.levels.ending_view(), clock=clock)
        speech = spoken(_as_sentences(to_say), self.status.language) if lesson.speak else None
        return view | Panels(speech=speech)


def _as_sentences(parts: list[str]) -> str:
    """A voice would run two sums together without a full stop between them."""
    return " ".join(f"{part}." if part[-1].isdigit() else part for part in parts if part)


@dataclass
class LearnController(LessonController):
    screen = Screen(
        "learn",
        Toolbar(groups=_TOOLS, options_title=msgid("Name and level")),
        FOR_CHILDREN,
        large_print=True,
    )

    dealer: Dealer
    results: Results

    def __post_init__(self) -> None:
        super().__post_init__()
        self.chooser = Chooser(self.current, self.status, self.options, self.dealer)
        self.calendar = Calendar(self.current, self.jobs, self.results.file)
        self.game_list = GameList(self.current)
        self.handlers |= handlers_of(self.chooser, self.calendar, self.game_list)

    @request(if_stale="run")
    def set_name(self, value: str) -> None:
        self.current.switch_learner(tidy_name(value))

    @request(if_stale="run")
    def set_dots(self, value: bool) -> None:
        self.learner.show_dots(value)

    def warnings(self, about_files: list[str]) -> list[str]:
        return super().warnings(about_files + self.learner.progress.problems)

    def view(self) -> Panels:
        learner, _ = self.learner, self.status.language
        # A child is offered no way out of a board that a teacher has set up.
        is_class_record = learner.progress.is_kept and not learner.progress.is_at_home
        is_set_by_teacher = OWN_LESSON in learner.course.levels or is_class_record
        return super().view() | Panels(
            removals=self.answers.removals(),
            dots=field("dots", _("Show dots on the cards"), learner.shows_dots),
            chooser=None if is_set_by_teacher else self.chooser.view(),
            calendar=self.calendar.view(),
            way_back=None if learner.day.is_checking else self.game_list.way_back(),
            game_list=self.game_list.view(),
        )


@dataclass
class ClassController(LessonController):
    """A whole class can open this page, so it never shows a cause, which might name a file.

    It lists no `removals`, so that a pair leaves a tablet only once its answer has been recorded.
    """

    screen = Screen(
        "class", Toolbar(groups=_TOOLS, options_title=None), FOR_CHILDREN, large_print=True
    )

    def shown_pair(self) -> tuple[Card, ...]:
        """Show how a move is made, to a child who has never made one."""
        if self.learner.progress.attainment.deals_paired:
            return ()
        return next(
            (move.cards for move in self.table.position.legal_moves() if move.cards[1:]), ()
        )

    def warnings(self, about_files: list[str]) -> list[str]:
        return super().warnings([])

    def with_cause(self, trouble: str, cause: str) -> str:
        return f"{trouble}."

    def view(self) -> Panels:
        pair = self.shown_pair()
        return super().view() | Panels(first_move=marks(removal(*pair)) if pair else None)
