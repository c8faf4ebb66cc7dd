"""A child's moves. Each pair is an answer, which is recorded and gets a reply."""

from collections.abc import Callable

from giza_widget.board.current_game import CurrentGame
from giza_widget.board.learner import Learner
from giza_widget.board.messages import Message, lone_card_rule
from giza_widget.board.panels.moves import Moves
from giza_widget.board.panels.question import TAP_A_CARD, TRY_ANOTHER, Question
from giza_widget.board.protocol import read_cards
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.drawing.geometry import face_up
from giza_widget.engine.cards import Card
from giza_widget.engine.moves import Move, removal
from giza_widget.engine.position import Position
from giza_widget.storage.options import Options
from giza_widget.storage.records import Slip
from giza_widget.support.errors import IllegalMove
from giza_widget.support.languages import msgid
from giza_widget.teaching.feedback import fact_family, reply_to_slip, slip_in

UNDER = msgid("A card can go with the one under it.")
MISSES_BEFORE_HELP = 2
_LONGEST_ANSWER_MS = 300_000


def thinking_time(ms: int | None) -> int | None:
    """A long pause is a child who was called away."""
    return ms if ms is not None and 0 <= ms <= _LONGEST_ANSWER_MS else None


def with_a_free_partner(position: Position) -> set[Card]:
    """Leave out a card that pairs only with the one that it lies on, or under."""
    free = {*position.free_cards}
    return {card for move in position.legal_moves() if {*move.cards} <= free for card in move.cards}


class Answers(Moves):
    """`shown_pair` gives the cards of any move that the board is demonstrating."""

    def __init__(
        self,
        current: CurrentGame,
        status: Status,
        options: Options,
        learner: Learner,
        question: Question,
        shown_pair: Callable[[], tuple[Card, ...]],
    ) -> None:
        super().__init__(current.table, status, options)
        self.saved, self.learner = current.saved, learner
        self.question, self.shown_pair = question, shown_pair

    @request()
    def remove(self, cards: list[str], ms: int | None = None) -> None:
        picked, position = read_cards(cards), self.table.position
        target, showing = position.rules.target, face_up(position).values()
        if position.is_won or len(set(picked).intersection(showing)) < len(picked):
            return  # A click on a card that has gone is no answer, right or wrong.
        ms = thinking_time(ms)
        if picked[0].value == target or len(picked) == 1:
            self._take_alone(picked[0])
        elif sum(card.value for card in picked) == target:
            self._right(picked, ms)
        else:
            values = picked[0].value, picked[1].value, target
            self._wrong(picked, slip_in(*values), reply_to_slip(*values, self.status.language), ms)

    @request()
    def no_partner(self, cards: list[str] | None = None) -> None:
        question, _ = self.question, self.status.language
        card = question.card_in_question(cards)
        if card is None:
            self.status.say(Message(_(TAP_A_CARD)))
        elif card in with_a_free_partner(self.table.position):
            self._wrong((card,), "missed partner", _("Look again. Its partner is free."), None)
        elif moves := question.free_partners(card):
            self.status.say(Message(_(UNDER), marked=moves[0].cards))
        else:
            question.show(None)
            self.status.say(Message(f"{_('You are right!')} {_(TRY_ANOTHER)}", "good"))

    def _turn_stock(self, move: Move, hasty: bool) -> None:
        _ = self.status.language
        try:
            super()._turn_stock(move, hasty)
        except IllegalMove:
            self.status.say(Message(_("There is no card to turn."), "refusal"))

    def _take_alone(self, card: Card) -> None:
        position, _ = self.table.position, self.status.language
        if card not in position.free_cards:
            self.status.say(Message(_("That card is covered."), "retry", (card,)))
        elif card.value == position.rules.target:
            self.table.play(removal(card))
            self._praise(f"{_('Yes!')} {lone_card_rule(position.rules, _)}")

    def _right(self, cards: tuple[Card, ...], ms: int | None) -> None:
        first, second = (card.value for card in cards)
        question, _ = self.question, self.status.language
        was_shown = set(cards) == set(self.shown_pair())
        self.learner.note_right(self.saved, cards, ms, was_shown=was_shown)
        family = fact_family(first, second)
        praise = f"{_('Yes!')} {family[0]}."
        try:
            self.table.play(removal(*cards))
        except IllegalMove:
            covered = tuple(card for card in cards if card not in self.table.position.free_cards)
            name = self.table.position.name_of(covered[0])
            text = f"{praise} {_('But {card} is covered.', card=name)}"
            self.status.say(Message(text, "good", covered))
        else:
            self.learner.effort.note_pair_removed()
            self._praise(praise, " ".join(f"{fact}." for fact in family[1:]))
        question.show(None, family)

    def _praise(self, text: str, aside: str = "") -> None:
        position, _ = self.table.position, self.status.language
        moves, free = position.legal_moves(), set(position.free_cards)
        under = [tuple(set(move.cards) - free) for move in moves]
        marked = under[0] if under and all(under) else None
        text += f" {_(UNDER)}" if marked else ""
        aside = f"{aside} {self.status.message.aside}".strip()
        self.status.say(Message(text, "good", marked=marked, aside=aside))

    def _wrong(self, cards: tuple[Card, ...], slip: Slip, reply: str, ms: int | None) -> None:
        question = self.question
        self.learner.note_slip(self.saved, cards, ms, slip)
        question.show(cards[0])
        if question.struggle(cards[0]).misses >= MISSES_BEFORE_HELP and question.steps_left(
            cards[0]
        ):
            question.give(cards[0], reply)
        else:
            self.status.say(Message(reply, "retry", cards))
