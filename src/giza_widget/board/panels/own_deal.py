"""A deal of the player's choosing: by number, or pasted in. And copying a game out."""

from dataclasses import dataclass
from typing import TypedDict

from giza_widget.board.current_game import CurrentGame
from giza_widget.board.given_game import given_deal
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.protocol import offer
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.rules import Rules
from giza_widget.engine.tree import Node
from giza_widget.storage.saved_game import SavedGame
from giza_widget.support.work import deferred

_COPIED = Message("The deal and your moves are ready to paste.")
_MOVES_KEPT_CURRENT = 300
"""The text of a longer game is too much to send with every move."""


class OwnDealView(TypedDict):
    """`text` is the game as it stands, once it has been copied."""

    number: str
    text: str
    is_just_copied: bool


@dataclass
class OwnDeal:
    current: CurrentGame
    status: Status
    jobs: Jobs
    _copied: str = ""
    _copied_at: Node | None = None

    @request(if_stale="run")
    def go_to_deal(self, number: str) -> None:
        self.current.start(SavedGame(Game(Deal.numbered(number, self.current.usual_rules))))

    @request(if_stale="run")
    def paste(self, text: str) -> None:
        usual = self.current.usual_rules
        self.current.start_when_dealt(deferred(lambda: given_deal(text, None, usual)))

    def tell_of_guess(self) -> None:
        """Say which game a text that names none was read as, and offer the other."""
        saved = self.current.saved
        if saved.guessed_from and not saved.is_resumed:
            said = f"The text names no game, so it was read as {saved.game.deal.rules.title}."
            other = offer(f"Read it as {self._other_rules().title}", "reread")
            self.status.say(Message(said, offers=(other,)))

    @request()
    def reread(self) -> None:
        text, rules = self.current.saved.guessed_from, self._other_rules()
        self.current.start_when_dealt(deferred(lambda: SavedGame(Game.parse(text, rules))))

    def _other_rules(self) -> Rules:
        rules = self.current.game.deal.rules
        name = "giza" if rules.has_stock else "pyramid"
        return Rules.named(name, rows=rules.rows, target=rules.target, facts=rules.facts)

    @request()
    def copy(self) -> None:
        game = self.current.game

        def show(text: str) -> None:
            self._copied, self._copied_at = text, game.tree.here
            self.status.say(_COPIED)

        self.jobs.prepare(deferred(game.__str__), show)

    def refresh(self) -> None:
        """Keep the copied text up to date as the game goes on."""
        game = self.current.game
        if self._copied and self._copied_at is not (here := game.tree.here):
            self._copied = str(game) if here.depth <= _MOVES_KEPT_CURRENT else ""
            self._copied_at = here

    def view(self) -> OwnDealView:
        return OwnDealView(
            number=str(self.current.game.deal.number or ""),
            text=self._copied,
            is_just_copied=self.status.message is _COPIED,
        )
