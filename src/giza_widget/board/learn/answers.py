"""Replying to the child's answers."""

from giza_widget.board.feature import Feature, request
from giza_widget.board.learn.help import TAP_A_CARD, TRY_ANOTHER, Help
from giza_widget.board.learn.record import Answered
from giza_widget.board.messages import Message, lone_card_rule
from giza_widget.board.protocol import read_cards
from giza_widget.drawing.geometry import face_up
from giza_widget.engine.cards import Card
from giza_widget.engine.moves import removal
from giza_widget.storage.records import Slip
from giza_widget.support.errors import IllegalMove
from giza_widget.teaching.feedback import fact_family, reply_to_slip, slip_in

MISSES_BEFORE_HELP = 2
_LONGEST_ANSWER_MS = 300_000
"""A longer pause is a child who was called away, not thinking time."""


class Answers(Feature):
    slice = "answers"

    @request()
    def remove(self, cards: list[str], ms: int | None = None) -> None:
        picked, position = read_cards(cards), self.board.position
        target, showing = position.rules.target, face_up(position).values()
        if position.is_won or len(set(picked).intersection(showing)) < len(picked):
            return  # a click that has been overtaken is no answer, right or wrong
        ms = ms if ms is not None and 0 <= ms <= _LONGEST_ANSWER_MS else None
        if picked[0].value == target or len(picked) == 1:
            self._take_alone(picked[0])
        elif sum(card.value for card in picked) == target:
            self._right(picked, ms)
        else:
            values = picked[0].value, picked[1].value, target
            self._wrong(picked, slip_in(*values), reply_to_slip(*values, self.board.language), ms)

    @request()
    def no_partner(self, cards: list[str] | None = None) -> None:
        help, _ = self.use(Help), self.board.language
        card = help.card_in_question(cards)
        if card is None:
            self.board.say(Message(_(TAP_A_CARD)))
        elif help.free_partners(card):
            self._wrong((card,), "missed partner", _("Look again. Its partner is free."), None)
        else:
            help.show(None)
            self.board.say(Message(f"{_('You are right!')} {_(TRY_ANOTHER)}", "good"))

    def _take_alone(self, card: Card) -> None:
        position, _ = self.board.position, self.board.language
        if card not in position.free_cards:
            self.board.say(Message(_("That card is covered."), "retry", (card,)))
        elif card.value == position.rules.target:
            self.board.play(removal(card))
            self._praise(f"{_('Yes!')} {lone_card_rule(position.rules, _)}")

    def _right(self, cards: tuple[Card, ...], ms: int | None) -> None:
        first, second = (card.value for card in cards)
        help, _ = self.use(Help), self.board.language
        self.board.announce(Answered(cards, ms))
        family = fact_family(first, second)
        praise = f"{_('Yes!')} {family[0]}."
        try:
            self.board.play(removal(*cards))
        except IllegalMove:
            covered = tuple(card for card in cards if card not in self.board.position.free_cards)
            text = f"{praise} {_('But {card} is covered.', card=covered[0].label)}"
            self.board.say(Message(text, "good", covered))
        else:
            self._praise(praise, " ".join(f"{fact}." for fact in family[1:]))
        help.show(None, family)

    def _praise(self, text: str, aside: str = "") -> None:
        position, _ = self.board.position, self.board.language
        moves, free = position.legal_moves(), set(position.free_cards)
        under = [tuple(set(move.cards) - free) for move in moves]
        marked = under[0] if under and all(under) else None
        text += f" {_('A card can go with the one under it.')}" if marked else ""
        aside = f"{aside} {self.board.message.aside}".strip()
        self.board.say(Message(text, "good", marked=marked, aside=aside))

    def _wrong(self, cards: tuple[Card, ...], slip: Slip, reply: str, ms: int | None) -> None:
        help = self.use(Help)
        self.board.announce(Answered(cards, ms, slip))
        help.show(cards[0])
        if help.struggle(cards[0]).misses >= MISSES_BEFORE_HELP and help.steps_left(cards[0]):
            help.give(cards[0], reply)
        else:
            self.board.say(Message(reply, "retry", cards))
