"""The daily check, which takes the place of the cards until it is over."""

from dataclasses import dataclass
from typing import TypedDict

from giza_widget.board.current_game import CurrentGame
from giza_widget.board.day import CHECK_TASK, note_check
from giza_widget.board.jobs import Jobs
from giza_widget.board.learner import Learner
from giza_widget.board.manual import FOR_CHILDREN
from giza_widget.board.messages import Message
from giza_widget.board.panels.answers import thinking_time
from giza_widget.board.protocol import BadRequest
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.drawing.diagrams import ten_frames
from giza_widget.teaching.sums import TAKE_AWAY, Sum

LARGEST_ANSWER = 20


class Solution(TypedDict):
    picture: str
    facts: list[str]


class CheckView(TypedDict):
    """`solution` is there only after a miss."""

    question: str
    done: int
    left: int
    largest: int
    solution: Solution | None


@dataclass
class Check:
    current: CurrentGame
    status: Status
    jobs: Jobs
    learner: Learner

    def refresh(self) -> None:
        """Greet the child last, since any other message is about the cards."""
        day = self.learner.day
        if not day.is_greeted and day.is_checking:
            day.is_greeted = True
            self.status.say(self.learner.greeting)

    @request(if_stale="run")
    def answer(self, question: str, value: int | None, ms: int | None = None) -> None:
        """`value` is None for "I don't know". A second answer to a question changes nothing."""
        if value is not None and not 0 <= value <= LARGEST_ANSWER:
            raise BadRequest(f"An answer is a number from 0 to {LARGEST_ANSWER}.")
        day, progress, _ = self.learner.day, self.learner.progress, self.status.language
        if day.missed or not (asked := day.asked) or str(asked.question) != question:
            return
        note_check(progress, asked.question, value, thinking_time(ms))
        self.jobs.write(progress.sync)
        if value == asked.question.answer:
            self._go_on(Message(_("Yes!"), "good"))
        else:
            day.missed = asked
            kindly = _("That is fine.") if value is None else _("Good try.")
            self.status.say(Message(f"{kindly} {_('Look at the picture.')}"))

    @request(if_stale="run")
    def next_question(self) -> None:
        day, _ = self.learner.day, self.status.language
        if day.missed:
            day.missed = None
            self._go_on(Message(_(CHECK_TASK)))

    def _go_on(self, message: Message) -> None:
        learner, saved, _ = self.learner, self.current.saved, self.status.language
        if learner.day.is_checking:
            self.status.say(message)
            return
        learner.note_placement()
        if saved.practice:
            self.current.start_when_dealt(learner.deal())
        else:  # A teacher's own deal stays.
            self.status.say(FOR_CHILDREN.welcome(saved.game.position, _))

    def view(self) -> CheckView | None:
        day = self.learner.day
        if not (asked := day.missed or day.asked):
            return None
        return CheckView(
            question=str(asked.question),
            done=asked.done,
            left=asked.left,
            largest=LARGEST_ANSWER,
            solution=_solution(asked.question) if day.missed else None,
        )


def _solution(question: Sum) -> Solution:
    form, given, total = question
    adding = [f"{given} + {total - given} = {total}"] if form == TAKE_AWAY else []
    picture = ten_frames(given, total, shows_rest=True)
    return Solution(picture=picture, facts=[question.filled(question.answer), *adding])
