"""The recent games that are not on the board, and the way back to them."""

import time
from collections.abc import Iterable

from giza_widget.board.board import Board
from giza_widget.board.events import Dealt, Event
from giza_widget.board.feature import Feature, request
from giza_widget.board.kept import Kept
from giza_widget.board.messages import Message
from giza_widget.board.protocol import BadRequest, Offer, offer

GAMES_KEPT = 20
GAMES_KEPT_FOR_A_CHILD = 5


class SetAside(Feature):
    slice = "set_aside"

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.games: list[Kept] = []
        """Everyone's, the latest first."""

    def hear(self, event: Event) -> None:
        if isinstance(event, Dealt) and event.replaced:
            event.replaced.time = time.time_ns()
            self.add([event.replaced])

    def add(self, found: Iterable[Kept]) -> None:
        """A game replaces the one of its name, and gives way to any that has all of its moves."""
        by_name = {kept.name: kept for kept in (*self.games, *found)}
        games: list[Kept] = []
        by_owner: dict[str | None, list[Kept]] = {}
        for kept in sorted(by_name.values(), key=lambda kept: -kept.time):
            later = by_owner.setdefault(kept.owner, [])
            has_room = len(later) < (GAMES_KEPT if kept.owner is None else GAMES_KEPT_FOR_A_CHILD)
            is_held = any(other.holds(kept) for other in (self.board.kept, *later))
            if has_room and kept.is_worth_keeping and not is_held:
                later.append(kept)
                games.append(kept)
        self.games = games

    @property
    def within_reach(self) -> list[Kept]:
        """A child has only their own. Anyone else may also look at the children's latest."""
        owner = self.board.owner
        own = [kept for kept in self.games if kept.owner == owner]
        others = [kept for kept in self.games if owner is None and kept.owner is not None]
        return own + others[:GAMES_KEPT_FOR_A_CHILD]

    @property
    def unfinished(self) -> list[Kept]:
        return [kept for kept in self.games if not kept.game.position.is_won]

    @request(if_late="take")
    def resume(self, which: str) -> None:
        _ = self.board.language
        kept = next((kept for kept in self.within_reach if kept.name == which), None)
        if kept is None:
            raise BadRequest(_("That game is no longer kept."))
        said = _("Back in your game, where you left it.")
        if not kept.practice:
            said = _("Back in {deal}, where you left it.", deal=kept.game.deal.title)
        self.board.start(kept.again(), Message(said))

    def view(self) -> Offer | None:
        """Until a new game is begun, the way back to an unfinished one stays in sight."""
        last = next((kept for kept in self.games if kept.owner == self.board.owner), None)
        if not last or self.board.kept.is_begun or self.board.track or last.game.position.is_won:
            return None
        _ = self.board.language
        return offer(_("Back to your game"), "resume", which=last.name)
