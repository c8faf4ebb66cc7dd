"""The list of games set aside, and the saving of it and of the game on the board."""

import threading
import time
from collections import Counter
from dataclasses import replace

from giza_widget.board.jobs import Jobs
from giza_widget.board.protocol import offer
from giza_widget.board.status import Status
from giza_widget.engine.position import Position
from giza_widget.storage.game_files import GameFiles
from giza_widget.storage.saved_game import SavedGame, new_id
from giza_widget.support.errors import InvalidFile
from giza_widget.support.lock import locked

FINISHED_GAMES_KEPT = 20
FINISHED_GAMES_KEPT_FOR_A_CHILD = 5
_CHILDRENS_GAMES_OFFERED = 5

_saving = threading.Lock()
"""The boards of one process take turns, so that each sees what the last one saved."""


class GameStore:
    """Only `CurrentGame` changes it. Without `files` the games last as long as the board does.

    A board with no way to offer old games, such as a child's in a class, passes `has_list=False`.
    """

    _current: SavedGame

    def __init__(
        self, files: GameFiles | None, status: Status, jobs: Jobs, *, has_list: bool
    ) -> None:
        self._files, self._status, self._jobs, self._has_list = files, status, jobs, has_list
        self.games: list[SavedGame] = []
        """Every owner's games, the latest first."""
        self._offered: dict[str | None, list[SavedGame]] = {}
        self.warning = ""
        self._latest_time = 0
        self._just_set_aside: list[SavedGame] = []
        self._has_list_changed = False
        """The folder is read only after a change to the list, and never for a plain move."""
        self._last_announced: Position | None = None
        """Two boards that take turns would otherwise announce the same game at every move."""

    def load(self, last: SavedGame | None) -> None:
        """Read the folder as the board opens. `last` is the game in the main file."""
        found = self._files.read_set_aside()[0] if self._files and self._has_list else []
        self._merge([*found, *filter(None, [last])])

    def offered_to(self, owner: str | None, *, only_own: bool) -> list[SavedGame]:
        """A child gets only their own games. Anyone else may also get the children's latest.

        The result is the same list object until the games change.
        """
        if owner not in self._offered:
            games = [game for game in self.games if game.is_worth_keeping]
            others = [game for game in games if owner is None and game.owner is not None]
            own = [game for game in games if game.owner == owner]
            self._offered[owner] = own if only_own else own + others[:_CHILDRENS_GAMES_OFFERED]
        return self._offered[owner]

    def replace_current(self, game: SavedGame, set_aside: SavedGame | None) -> None:
        """Take `game` off the list, if it is there, and put `set_aside` on it."""
        self._current = game
        self._change_list(set_aside, without=game)

    def remove(self, game: SavedGame) -> None:
        self._change_list(None, without=game)

    def add(self, game: SavedGame) -> None:
        self._change_list(game, without=game)

    def next_time(self) -> int:
        """Return the clock's time in nanoseconds, or more if a known game has a later one."""
        self._latest_time = max(time.time_ns(), self._latest_time + 1)
        return self._latest_time

    def save(self) -> None:
        if self._files:
            self._jobs.write(self._write)

    def _change_list(self, added: SavedGame | None, without: SavedGame) -> None:
        self.games = [game for game in self.games if game is not without]
        if added:
            added.name, added.time = new_id(), self.next_time()
            self.games.insert(0, added)
            self._just_set_aside += [added] if self._files else []
        self._current.time = self.next_time()
        self._prune()
        self._has_list_changed = self._has_list
        self.save()

    def _merge(self, found: list[SavedGame]) -> None:
        self._latest_time = max([self._latest_time, *(game.time for game in found)])
        self.games = _latest_first([*self.games, *found])

    def _prune(self) -> None:
        """Drop copies, untouched deals and the older finished games. No other game is dropped."""
        current, games = self._current, _latest_first(self.games if self._has_list else [])
        # The game that a puzzle or a lesson interrupted is kept to go back to, even if untouched.
        interrupted = next((game for game in (current, *games) if game.is_ordinary), None)
        games = [game for game in games if game.is_worth_keeping or game is interrupted]
        copies = _superseded(games, current)
        finished = Counter[str | None]()
        self.games, self._offered = [], {}
        for game in (game for game in games if game not in copies):
            finished[game.owner] += game.is_finished
            most = FINISHED_GAMES_KEPT if game.owner is None else FINISHED_GAMES_KEPT_FOR_A_CHILD
            if not game.is_finished or finished[game.owner] <= most:
                self.games.append(game)

    def _write(self) -> None:
        assert self._files
        _ = self._status.language
        with _saving:
            try:
                self._merge_and_write(self._files)
                self.warning = " ".join(self._files.problems)
            except InvalidFile as fault:
                self.warning = f"{_('Your game is not being saved.')} {fault}"

    def _merge_and_write(self, files: GameFiles) -> None:
        """Write each game to its new place before its old one is overwritten or removed."""
        from_other_board = files.read_current()
        has_list_changed, self._has_list_changed = self._has_list_changed, False
        needs_folder = self._has_list and (has_list_changed or from_other_board)
        added, removed = files.read_set_aside() if needs_folder else ([], set())
        with locked():
            current, just_set_aside, self._just_set_aside = self._current, self._just_set_aside, []
            if needs_folder:
                self.games = [game for game in self.games if game.name not in removed]
                self._merge([*added, *filter(None, [from_other_board])])
            # Only now are other boards' times known, and these games must come after them.
            for game in (*just_set_aside, current):
                game.time = self.next_time()
            if needs_folder:
                self._prune()
            if from_other_board in self.games and from_other_board.is_worth_keeping:
                self._announce_set_aside(from_other_board)
            games = {game.name: game for game in self.games}
        files.write_set_aside(games)
        if not current.puzzle:  # The main file keeps the game that the puzzle interrupted.
            files.write_current(current)
        files.remove_all_but(games)

    def _announce_set_aside(self, from_other_board: SavedGame) -> None:
        message, _ = self._status.message, self._status.language
        if from_other_board.game.start != self._last_announced:
            self._last_announced = from_other_board.game.start
            news = _(
                "Another board had saved {deal} here. That game is set aside.",
                deal=from_other_board.title,
            )
            if from_other_board.practice:  # Its title is in English, and means nothing to a child.
                news = _("Another board had saved a game here. That game is set aside.")
            is_own = all(
                it.is_ordinary and it.owner is None for it in (from_other_board, self._current)
            )
            back = offer("Go on with that game", "resume", which=from_other_board.name)
            offers = (back,) if is_own else message.offers
            self._status.say(replace(message, text=f"{message.text} {news}", offers=offers))


def _latest_first(games: list[SavedGame]) -> list[SavedGame]:
    return sorted(games, key=lambda game: (game.time, game.name), reverse=True)


def _superseded(games: list[SavedGame], current: SavedGame) -> set[SavedGame]:
    """Find the games whose moves another one has. Of two that are alike, the later one stays."""
    kept, superseded = {current.game.deal.cards: [current]}, set()
    for game in sorted(games, key=lambda game: -len(game.game.tree)):
        same_deal = kept.setdefault(game.game.deal.cards, [])
        if any(other.supersedes(game) for other in same_deal):
            superseded.add(game)
        else:
            same_deal.append(game)
    return superseded
