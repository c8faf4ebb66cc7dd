"""Learn mode: the question that is open, and help with it a step at a time."""

from dataclasses import dataclass, field

from giza_widget.advice.judge import Judge
from giza_widget.board.board import Board
from giza_widget.board.messages import Message
from giza_widget.board.part import Part
from giza_widget.board.requests import Request
from giza_widget.board.view import View
from giza_widget.engine.cards import Card
from giza_widget.engine.moves import Move
from giza_widget.engine.rules import Fact
from giza_widget.solver.solution import Verdict
from giza_widget.teaching import help
from giza_widget.teaching.feedback import fact_of, question

NO_PARTNER = "Its partner is not free yet. Pick another card."


@dataclass
class Struggle:
    """What has happened on a fact since it was last answered right."""

    misses: int = 0
    steps: list[help.HelpStep] = field(default_factory=list)


class Helping(Part):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._struggles: dict[Fact, Struggle] = {}
        self._struggles_of: object = None
        self._asked: Card | None = None
        """The card whose question is still open."""
        self._family: list[str] = []
        self._shown_for: object = None

    def settle(self) -> None:
        whose = self.board.serial, self.board.classroom.progress.learner
        if whose != self._struggles_of:
            self._struggles, self._struggles_of = {}, whose
        if self._shown_for != (whose, self.board.node):
            self._show(None)

    def on_hint(self, request: Request) -> None:
        card, position = self._card_in_question(request), self.board.position
        if not self.board.classroom.lesson.help:
            self.board.say(Message("This time, try it without help."))
        elif card:
            self._show(card)
            self._next_step(card)
            self._help(card)
        elif position.status == "playing" and not any(m.cards for m in position.legal_moves()):
            self.board.say(Message("No pair is free. Draw a card."))
        else:
            self.board.say(Message("Pick a bright card first. Then I can help."))

    def view(self) -> View:
        asking = None
        if card := self._asked:
            steps = self._struggle(card).steps
            worded = [
                words for step in steps if (words := help.words(step, card.value, self._target))
            ]
            asking = {
                "card": str(card),
                "question": question(card.value, self._target),
                "words": worded[-1] if worded else "",
                "picture": help.picture(card.value, self._target).svg if "picture" in steps else "",
            }
        can_help = bool(self.board.classroom.lesson.help)
        return {"learn": {"asking": asking, "family": self._family, "canHelp": can_help}}

    @property
    def _target(self) -> int:
        return self.board.position.rules.target

    def _show(self, asked: Card | None, family: list[str] | None = None) -> None:
        self._asked, self._family = asked, family or []
        self._shown_for = self._struggles_of, self.board.node

    def _struggle(self, card: Card) -> Struggle:
        return self._struggles.setdefault(fact_of(card.value, self._target), Struggle())

    def _note(self, cards: tuple[Card, ...], **details: object) -> None:
        classroom, deal = self.board.classroom, self.board.position.deal
        level = classroom.level if deal == classroom.dealt else None
        fact = fact_of(cards[0].value, self._target)
        classroom.progress.note(deal, fact, cards, level=level, **details)

    def _card_in_question(self, request: Request) -> Card | None:
        card = request.cards[0] if request.optional("cards") else self._asked
        needs_a_partner = card is not None and card.value < self._target
        return card if needs_a_partner and card in self.board.position.free_cards else None

    def _free_partners(self, card: Card) -> list[Move]:
        return [move for move in self.board.position.legal_moves() if card in move.cards]

    def _next_step(self, card: Card) -> bool:
        """Move on to the next step of help that the lesson allows, if one is left."""
        steps = self._struggle(card).steps
        left = self.board.classroom.lesson.help[len(steps) :]
        if left:
            steps.append(left[0])
            self._note((card,), event="help", step=left[0])
        return bool(left)

    def _help(self, card: Card, reply: str = "") -> None:
        step = self._struggle(card).steps[-1]
        if step == "card":
            self._point_at_partner(card, reply)
            return
        lead, words = "Here is some help.", help.words(step, card.value, self._target)
        if step == "picture":
            lead = "Look at the picture."
            words = f"{help.picture(card.value, self._target).description} {words}"
        self.board.say(Message(reply or lead, "retry" if reply else "plain", aside=words))

    def _point_at_partner(self, card: Card, reply: str) -> None:
        """Of several partners, show one that does not spoil the deal."""
        judge = Judge()
        onward = {move: self.board.position.after(move) for move in self._free_partners(card)}

        def point(_: None) -> None:
            best = max(onward, key=lambda move: judge.verdict(onward[move]) is Verdict.WINNABLE)
            self.board.say(Message(f"{reply} Here it is: {best.label}.".strip(), marked=best))

        if onward:
            self.board.searcher.start("", judge.judging(onward.values()), point)
        else:
            self._show(None)
            self.board.say(Message(f"{reply} {NO_PARTNER}".strip()))
