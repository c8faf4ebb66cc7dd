"""The question that is open, and help with it a step at a time."""

from typing import TypedDict

from giza_widget.advice.judge import Judge
from giza_widget.board.board import Board
from giza_widget.board.events import Helped
from giza_widget.board.feature import Feature, request
from giza_widget.board.learn.classroom import Classroom
from giza_widget.board.messages import Message
from giza_widget.board.protocol import read_cards
from giza_widget.engine.cards import Card
from giza_widget.engine.moves import Move
from giza_widget.solver.solution import Verdict
from giza_widget.storage.records import HelpStep
from giza_widget.support.languages import msgid
from giza_widget.support.work import paced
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


class Help(Feature):
    slice = "help"

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._asked: Card | None = None
        """The card whose question is still open."""
        self._family: list[str] = []
        self._shown_for: object = None

    def settle(self) -> None:
        if self._shown_for != self._whose_place:
            self.show(None)

    @property
    def _whose_place(self) -> object:
        return self.board.owner, self.board.node

    @request()
    def hint(self, cards: list[str] | None = None) -> None:
        card, position = self.card_in_question(cards), self.board.position
        _ = self.board.language
        if not self.use(Classroom).lesson.help:
            self.board.say(Message(_("This time, try it without help.")))
        elif card:
            self.show(card)
            self.give(card)
        elif position.status == "playing" and not any(m.cards for m in position.legal_moves()):
            self.board.say(Message(_("No pair is free. Draw a card.")))
        else:
            pairs = (move.cards for move in position.legal_moves() if move.cards)
            self.board.say(Message(_(TAP_A_CARD), marked=next(pairs, ())[-1:]))

    def view(self) -> HelpView:
        return HelpView(
            asking=self._asking(self._asked) if self._asked else None,
            family=self._family,
            can_help=bool(self.use(Classroom).lesson.help),
        )

    def _asking(self, card: Card) -> Asking:
        taken, target, _ = self.struggle(card).steps, self._target, self.board.language
        steps = [step for step in self.use(Classroom).lesson.help if step in taken]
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
        return self.board.position.rules.target

    def show(self, asked: Card | None, family: list[str] | None = None) -> None:
        self._asked, self._family = asked, family or []
        self._shown_for = self._whose_place

    def struggle(self, card: Card) -> Struggle:
        attainment = self.use(Classroom).progress.attainment
        return attainment.on(fact_of(card.value, self._target)).struggle

    def card_in_question(self, picked: list[str] | None) -> Card | None:
        card = read_cards(picked)[0] if picked else self._asked
        needs_a_partner = card is not None and card.value < self._target
        position = self.board.position
        in_reach = position.free_cards + position.reachable_cards
        return card if needs_a_partner and card in in_reach else None

    def free_partners(self, card: Card) -> list[Move]:
        return [move for move in self.board.position.legal_moves() if card in move.cards]

    def steps_left(self, card: Card) -> list[HelpStep]:
        taken = self.struggle(card).steps
        return [step for step in self.use(Classroom).lesson.help if step not in taken]

    def give(self, card: Card, reply: str = "") -> None:
        """Give the next step of help that the lesson allows, or the last one again."""
        step = (self.steps_left(card) or self.use(Classroom).lesson.help[-1:])[0]
        self.board.announce(Helped(step, card))
        if step == "card":
            self._point_at_partner(card, reply)
            return
        _ = self.board.language
        lead, words = _("Try this."), help.words(step, card.value, self._target, _)
        if step == "picture":
            lead = _("Look at the picture.")
            words = f"{help.picture(card.value, self._target, _).description} {words}"
        self.board.say(Message(reply or lead, "retry" if reply else "plain", aside=words))

    def _point_at_partner(self, card: Card, reply: str) -> None:
        """Of several partners, show one that does not spoil the deal."""
        judge, jobs, _ = Judge(), self.board.jobs, self.board.language
        onward = {move: self.board.position.after(move) for move in self.free_partners(card)}

        def point(_judged: None) -> None:
            best = max(onward, key=lambda move: judge.verdict(onward[move]) is Verdict.WINNABLE)
            found = _("Here it is: {pair}.", pair=best.label)
            self.board.say(Message(f"{reply} {found}".strip(), marked=best))

        if onward:
            jobs.look_for("", paced(judge.judging(onward.values()), jobs.time_limit), point)
        else:
            self.show(None)
            hidden = _("Its partner is not free yet.")
            self.board.say(Message(f"{reply} {hidden} {_(TRY_ANOTHER)}".strip()))
