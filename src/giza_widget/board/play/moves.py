"""Removing a pair or a king."""

from giza_widget.board.feature import Feature, request
from giza_widget.board.messages import Message
from giza_widget.board.protocol import read_cards
from giza_widget.engine.moves import removal
from giza_widget.support.errors import IllegalMove


class Moves(Feature):
    slice = "moves"

    @request()
    def remove(self, cards: list[str]) -> None:
        move = removal(*read_cards(cards))
        try:
            self.board.play(move)
        except IllegalMove as refusal:
            self.board.say(Message(str(refusal), "refusal", move.cards))
