"""The question that is open, and help with it a step at a time."""

from typing import TypedDict

from giza_widget.advice.judge import Judge
from giza_widget.board.current_game import CurrentGame
from giza_widget.board.jobs import Jobs
from giza_widget.board.learner import Learner
from giza_widget.board.messages import Message
from giza_widget.board.protocol import read_cards
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.engine.cards import Card
from giza_widget.engine.moves import Move
from giza_widget.solver.solution import Verdict
from giza_widget.storage.records import HelpStep
from giza_widget.support.languages import msgid
from giza_widget.support.work import search_as_work
from giza_widget.teaching import help
from giza_widget.teaching.feedback import fact_of, question
from giza_widget.teaching.standing import Struggle

TAP_A_CARD = msgid("Tap a bright card first.")
TRY_ANOTHER = msgid("Try another card.")


class Asking(TypedDict):
    card: str
    question: str
    words: str
    picture: str
    counters: help.Counters | None


class HelpView(TypedDict):
    asking: Asking | None
    family: list[str]
    can_help: bool


class Question:
    def __init__(self, current: CurrentGame, status: Status, jobs: Jobs, learner: Learner) -> None:
        self.current, self.status, self.jobs, self.learner = current, status, jobs, learner
        self.table = current.table
        self._asked: Card | None = None
        """The card whose question is still open."""
        self._family: list[str] = []
        self._shown_for: object = None

    def refresh(self) -> None:
        """Close the question when the position or the child changes."""
        if self._shown_for != self._child_and_node:
            self.show(None)

    @property
    def _child_and_node(self) -> object:
        return self.current.owner, self.table.node

    @request()
    def hint(self, cards: list[str] | None = None) -> None:
        card, position = self.card_in_question(cards), self.table.position
        _ = self.status.language
        if not self.learner.course.lesson.help:
            self.status.say(Message(_("This time, try it without help.")))
        elif card:
            self.show(card)
            self.give(card)
        elif position.status == "playing" and not any(m.cards for m in position.legal_moves()):
            self.status.say(Message(_("No pair is free. Draw a card.")))
        else:
            pairs = (move.cards for move in position.legal_moves() if move.cards)
            self.status.say(Message(_(TAP_A_CARD), marked=next(pairs, ())[-1:]))

    def view(self) -> HelpView:
        return HelpView(
            asking=self._asking(self._asked) if self._asked else None,
            family=self._family,
            can_help=bool(self.learner.course.lesson.help),
        )

    def _asking(self, card: Card) -> Asking:
        taken, target, _ = self.struggle(card).steps, self._target, self.status.language
        steps = [step for step in self.learner.course.lesson.help if step in taken]
        worded = [words for step in steps if (words := help.words(step, card.value, target, _))]
        picture = help.picture(card.value, target, _) if "picture" in steps else None
        return Asking(
            card=str(card),
            question=question(card.value, target),
            words=worded[-1] if worded else "",
            picture=picture.svg if picture else "",
            counters=picture.counters if picture else None,
        )

    @property
    def _target(self) -> int:
        return self.table.position.rules.target

    def show(self, asked: Card | None, family: list[str] | None = None) -> None:
        self._asked, self._family = asked, family or []
        self._shown_for = self._child_and_node

    def struggle(self, card: Card) -> Struggle:
        attainment = self.learner.progress.attainment
        return attainment.on(fact_of(card.value, self._target)).struggle

    def card_in_question(self, picked: list[str] | None) -> Card | None:
        card = read_cards(picked)[0] if picked else self._asked
        needs_a_partner = card is not None and card.value < self._target
        position = self.table.position
        in_reach = position.free_cards + position.reachable_cards
        return card if needs_a_partner and card in in_reach else None

    def free_partners(self, card: Card) -> list[Move]:
        return [move for move in self.table.position.legal_moves() if card in move.cards]

    def steps_left(self, card: Card) -> list[HelpStep]:
        taken = self.struggle(card).steps
        return [step for step in self.learner.course.lesson.help if step not in taken]

    def give(self, card: Card, reply: str = "") -> None:
        """Give the next step of help that the lesson allows, or the last one again."""
        step = (self.steps_left(card) or self.learner.course.lesson.help[-1:])[0]
        self.learner.note_hint(self.current.saved, card, step)
        self.current.note_help("hints")
        if step == "card":
            self._point_at_partner(card, reply)
            return
        _ = self.status.language
        lead, words = _("Try this."), help.words(step, card.value, self._target, _)
        if step == "picture":
            lead = _("Look at the picture.")
            words = f"{help.picture(card.value, self._target, _).description} {words}"
        self.status.say(Message(reply or lead, "retry" if reply else "plain", aside=words))

    def _point_at_partner(self, card: Card, reply: str) -> None:
        """Of several partners, show one that does not spoil the deal, if that can be known."""
        judge, jobs, _ = Judge(), self.jobs, self.status.language
        onward = {move: self.table.known.after(move) for move in self.free_partners(card)}
        judged = [position for position in onward.values() if not position.unknown]

        def point(_judged: None) -> None:
            best = max(onward, key=lambda move: judge.verdict(onward[move]) is Verdict.WINNABLE)
            found = _("Here it is: {pair}.", pair=self.table.position.name_of(best))
            self.status.say(Message(f"{reply} {found}".strip(), marked=best))

        if onward:
            jobs.search_for("", search_as_work(judge.judging(judged), jobs.time_limit), point)
        else:
            self.show(None)
            hidden = _("Its partner is not free yet.")
            self.status.say(Message(f"{reply} {hidden} {_(TRY_ANOTHER)}".strip()))
