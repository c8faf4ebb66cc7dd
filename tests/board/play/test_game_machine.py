"""Whatever anyone does, a begun game stays on disk until enough later ones push it off the list."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from giza_widget import Game
from giza_widget.board.play import set_aside
from tests.board.schoolday import Schoolday, boards
from tests.player import Player
from tests.support import EXAMPLES

GAMES_KEPT = 4


@dataclass
class Played:
    lines: set
    moved: int
    """The step of its last move, and the last in which it was on a board."""
    shown: int


def lines_of(game):
    return {(game.start, *(step.move for step in node.path())) for node in game.tree if node.parent}


class GameMachine(Schoolday):
    def __init__(self):
        super().__init__()
        self.patch.setattr(set_aside, "GAMES_KEPT", GAMES_KEPT)
        self.patch.setattr(set_aside, "GAMES_KEPT_FOR_A_CHILD", GAMES_KEPT)
        self.tally, self.steps, self.on_show, self.loaded = {}, count(), [], {}
        self.seen_by = defaultdict(set)

    def arguments(self):
        return {"autosave": self.folder / "game.json"}

    @rule(board=boards, cell=st.sampled_from([{}, {"deal": 2}, {"deal": 4}, {"rules": "giza"}]))
    def run_an_adults_cell(self, board, cell):
        self.players[board].widget.close()
        self.players[board] = Player(**cell, **self.arguments())

    @rule(board=boards, number=st.sampled_from(["2", "4"]), overlap=st.booleans())
    def choose_a_deal(self, board, number, overlap):
        if self.name(board) is None:
            self.send(board, "go_to_deal", number=number)
            self.send(board, "set_rule", name="overlap", value=overlap)

    def send(self, board, request_type, **fields):
        super().send(board, request_type, **fields)
        self._take_stock()

    @invariant()
    def a_child_is_offered_nobody_elses_game(self):
        self._take_stock()
        for board, player in self.players.items():
            games = player.widget._board.feature(set_aside.SetAside).games
            starts = {kept.name: kept.game.start for kept in games}
            offered = [each["which"] for each in player.offers().values() if "which" in each]
            if name := self.name(board):
                assert all(self.seen_by[starts[which]] & {name, ""} for which in offered)

    def _take_stock(self):
        step, games = next(self.steps), [player.widget.game for player in self.players.values()]
        for game in {*games, *self.on_show}:
            if lines := lines_of(game):
                played = self.tally.setdefault(game, Played(lines, step, step))
                played.moved = played.moved if lines == played.lines else step
                played.lines, played.shown = lines, step
        self.on_show = games
        for board, player in self.players.items():
            self.seen_by[player.widget.game.start].add(self.name(board))
            assert "autosave" not in player.widget._view

    @invariant()
    def every_recent_game_is_on_disk(self):
        self._take_stock()
        saved = [self._load(path) for path in self.folder.glob("game.recent/*")]
        saved += map(self._load, self.folder.glob("game.json"))
        assert len(saved) <= 5 * GAMES_KEPT + 2  # for three children, the unnamed and the adult
        for played in self.tally.values():
            later = sum(other.shown >= played.moved for other in self.tally.values()) - 1
            assert later >= GAMES_KEPT or any(played.lines <= lines for lines in saved)

    def _load(self, path):
        text = path.read_text()
        if text not in self.loaded:
            self.loaded[text] = lines_of(Game.load(path))
        return self.loaded[text]


TestGames = GameMachine.TestCase
TestGames.settings = settings(max_examples=EXAMPLES // 4, stateful_step_count=40)
