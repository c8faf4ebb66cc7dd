"""A deal of the player's choosing: by number, or pasted in. And copying a game out."""

from typing import TypedDict

from giza_widget.board.events import Dealt, Event, Moved
from giza_widget.board.feature import Feature, request
from giza_widget.board.given_game import typed_game
from giza_widget.board.messages import Message
from giza_widget.board.protocol import offer
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.rules import Rules
from giza_widget.support.work import later

_COPIED = Message("The deal and your moves are ready to paste.")
_MOVES_KEPT_CURRENT = 300
"""The text of a longer game is too much to send with every move."""


class OwnDealView(TypedDict):
    """`text` is the game as it stands, once it has been copied."""

    number: str
    text: str
    is_just_copied: bool


class OwnDeal(Feature):
    slice = "own_deal"
    _copied = ""
    _guessed = ""

    def hear(self, event: Event) -> None:
        if isinstance(event, Dealt):
            self._copied = ""
        elif isinstance(event, Moved) and self._copied:
            is_short = self.board.node.depth <= _MOVES_KEPT_CURRENT
            self._copied = str(self.board.game) if is_short else ""

    @request(if_late="take")
    def go_to_deal(self, number: str) -> None:
        self.board.start(Game(Deal.numbered(number, self.board.usual_rules)))

    @request(if_late="take")
    def paste(self, text: str) -> None:
        def lay_out(typed: tuple[Game, str]) -> None:
            game, guessed = typed
            self.board.start(game)
            self.tell_of_guess(guessed)

        usual = self.board.usual_rules
        self.board.jobs.prepare(later(lambda: typed_game(text, None, usual)), lay_out)

    def tell_of_guess(self, text: str) -> None:
        """Say which game a text that names none was read as, and offer the other."""
        self._guessed = text
        if text and self.is_in_use:
            taken, other = self.board.position.rules.title, self._other_rules().title
            said = f"The text names no game, so it was read as {taken}."
            self.board.say(Message(said, offers=(offer(f"Read it as {other}", "reread"),)))

    @request()
    def reread(self) -> None:
        text, rules = self._guessed, self._other_rules()
        self.board.jobs.prepare(later(lambda: Game.parse(text, rules)), self.board.start)

    def _other_rules(self) -> Rules:
        rules = self.board.position.rules
        name = "giza" if rules.has_stock else "pyramid"
        return Rules.named(name, rows=rules.rows, target=rules.target, facts=rules.facts)

    @request()
    def copy(self) -> None:
        def hand_over(text: str) -> None:
            self._copied = text
            self.board.say(_COPIED)

        self.board.jobs.prepare(later(self.board.game.__str__), hand_over)

    def view(self) -> OwnDealView:
        return OwnDealView(
            number=str(self.board.game.deal.number or ""),
            text=self._copied,
            is_just_copied=self.board.message is _COPIED,
        )
