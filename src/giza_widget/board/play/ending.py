"""The notice at the end of a game, with what to do next."""

from typing import TypedDict

from giza_widget.board import messages
from giza_widget.board.feature import Feature
from giza_widget.board.protocol import Offer, offer, primary

REVIEW = offer("Review", "review")


class EndingView(TypedDict):
    title: str
    text: str
    offers: list[Offer]


class Ending(Feature):
    slice = "ending"

    def view(self) -> EndingView | None:
        told = messages.ending(self.board.position, self.board.language)
        if told is None or self.board.track or self.board.walkthrough:
            return None
        return EndingView(title=told[0], text=told[1], offers=self._next_steps())

    def _next_steps(self) -> list[Offer]:
        another = offer("Play another deal", "new_game")
        if self.board.node.parent is None:
            return [primary(another)]
        review = self.board.mode.suggested(REVIEW)
        if self.board.position.is_won:
            return [primary(another), *review]
        return [primary(offer("Take a move back", "undo")), *review, another]
