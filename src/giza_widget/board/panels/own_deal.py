"""A deal of the player's choosing: by number, or pasted in. And copying a game out."""

from dataclasses import dataclass
from typing import TypedDict

from giza_widget.board.current_game import CurrentGame
from giza_widget.board.given_game import given_deal
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.panels.aids import peek_offers
from giza_widget.board.protocol import Offer, offer
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.rules import Rules
from giza_widget.engine.tree import Node
from giza_widget.notation.completion import WhichPass
from giza_widget.notation.deals import write_game
from giza_widget.notation.links import write_link
from giza_widget.storage.saved_game import SavedGame
from giza_widget.support.work import deferred

_MOVES_KEPT_CURRENT = 300
"""The text of a longer game is too much to send with every move."""


class OwnDealView(TypedDict):
    """`text` is the game as it stands, once it has been copied."""

    number: str
    text: str


@dataclass
class OwnDeal:
    current: CurrentGame
    status: Status
    jobs: Jobs
    _copied: str = ""
    _link_to: str = ""
    _copied_at: Node | None = None

    @request(if_stale="run")
    def go_to_deal(self, number: str) -> None:
        self.current.start(SavedGame(Game(Deal.numbered(number, self.current.usual_rules))))

    @request(if_stale="run")
    def paste(self, text: str) -> None:
        usual = self.current.usual_rules

        def read() -> SavedGame | Message:
            try:
                return given_deal(text, None, usual)
            except WhichPass as question:
                answers = (f"Pass: {number}" for number in question.passes)
                offers = (
                    offer(it.replace(":", ""), "paste", text=f"{text}\n{it}") for it in answers
                )
                return Message(question.short, offers=tuple(offers))

        def lay_out(found: SavedGame | Message) -> None:
            if isinstance(found, Message):
                self.status.say(found)
            else:
                self.current.start(found)

        self.jobs.prepare(deferred(read), lay_out)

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
        self.current.start_when_dealt(deferred(lambda: given_deal(text, rules, rules)))

    def _other_rules(self) -> Rules:
        start = self.current.game.start
        rules, is_whole_deal = start.rules, start.is_as_dealt and not start.deal.is_seen
        name = "giza" if is_whole_deal else "pyramid-microsoft"
        name = name if rules.has_stock else "pyramid"
        return Rules.named(name, rows=rules.rows, target=rules.target, facts=rules.facts)

    @request()
    def copy(self, peek: bool = False, link_to: str = "") -> None:
        """Write the game as text, or as a link if the site's page gives its own address."""
        game, table = self.current.game, self.current.table
        if peek:
            table.peek()
        else:
            self._link_to = link_to

        def show(text: str) -> None:
            self._copied, self._copied_at = text, game.tree.here
            what = "a link to this position" if self._link_to else "the deal and your moves"
            said, offers = f"The box has {what}.", tuple[Offer, ...]()
            if table.can_peek and not game.deal.number:
                said += " The cards that you have not seen are left out."
                offers = peek_offers(table, "Peek at the stock and include it", "copy")
            self.status.say(Message(said, offers=offers))

        self.jobs.prepare(deferred(self._written), show)

    def _written(self) -> str:
        game = self.current.game
        if self._link_to:
            return f"{self._link_to}#{write_link(game, game.tree.unseen)}"
        return write_game(game, game.tree.unseen)

    def refresh(self) -> None:
        """Keep the copied text up to date as the game goes on."""
        game = self.current.game
        if self._copied and self._copied_at is not (here := game.tree.here):
            is_short = here.depth <= _MOVES_KEPT_CURRENT
            self._copied = self._written() if is_short else ""
            self._copied_at = here

    def view(self) -> OwnDealView:
        return OwnDealView(
            number=str(self.current.game.deal.number or ""),
            text=self._copied,
        )
