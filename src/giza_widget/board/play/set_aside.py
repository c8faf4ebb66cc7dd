"""The games that a new one replaced, and the way back to them."""

from collections import deque

from giza_widget.board.board import Board
from giza_widget.board.events import Dealt, Event
from giza_widget.board.feature import Feature, request
from giza_widget.board.messages import Message
from giza_widget.board.protocol import BadRequest, Offer, offer
from giza_widget.engine.game import Game

GAMES_KEPT = 5


class SetAside(Feature):
    slice = "set_aside"

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.games: deque[Game] = deque(maxlen=GAMES_KEPT)
        """The latest last."""

    def hear(self, event: Event) -> None:
        if isinstance(event, Dealt):
            game, replaced = self.board.game, event.replaced
            if game in self.games:
                self.games.remove(game)
            if replaced and replaced is not game and self._is_worth_keeping(replaced):
                self.games.append(replaced)

    def _is_worth_keeping(self, game: Game) -> bool:
        return self.board.is_begun(game) or not game.start.is_as_dealt

    @request(if_late="take")
    def resume(self, which: str) -> None:
        game = next((game for game in self.games if str(id(game)) == which), None)
        if game is None:
            raise BadRequest("That game is no longer kept.")
        self.board.start(game, greeting=Message(f"Back in {game.deal.title}, where you left it."))

    def view(self) -> Offer | None:
        """Until a new game is begun, the way back to an unfinished one stays in sight."""
        if not self.games or self.board.is_begun(self.board.game) or self.games[-1].position.is_won:
            return None
        return resume_offer("Back to your game", self.games[-1])


def resume_offer(label: str, game: Game) -> Offer:
    return offer(label, "resume", which=str(id(game)))
