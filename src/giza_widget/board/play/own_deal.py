"""A deal of the player's choosing: by number, or pasted in. And copying a game out."""

from typing import TypedDict

from giza_widget.board.feature import Feature, request
from giza_widget.board.given_game import TypedGame, typed_game
from giza_widget.board.messages import Message
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.solver.anytime import later

_COPIED = Message("The deal and your moves are ready to paste.")


class OwnDealView(TypedDict):
    """`copied` is text for the clipboard, for as long as the board says that it is ready."""

    copied: str


class OwnDeal(Feature):
    slice = "own_deal"
    _copied = ""

    @request(if_late="take")
    def go_to_deal(self, number: str) -> None:
        self.board.start(Game(Deal.numbered(number, self.board.position.rules)))

    @request(if_late="take")
    def paste(self, text: str) -> None:
        usual = self.board.position.rules
        self.board.jobs.prepare(later(lambda: typed_game(text, None, usual)), self._lay_out)

    def _lay_out(self, typed: TypedGame) -> None:
        self.board.start(typed.game)

    @request()
    def copy(self) -> None:
        def hand_over(text: str) -> None:
            self._copied = text
            self.board.say(_COPIED)

        self.board.jobs.prepare(later(self.board.game.__str__), hand_over)

    def view(self) -> OwnDealView:
        return OwnDealView(copied=self._copied if self.board.message is _COPIED else "")
