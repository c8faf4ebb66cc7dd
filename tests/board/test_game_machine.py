"""Whatever children and adults do on two boards, every unfinished game stays on disk."""

from collections import defaultdict

from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from giza_widget import Game
from giza_widget.board import game_store
from tests.board.schoolday import Schoolday, boards
from tests.player import Player
from tests.support import EXAMPLES, run_machine, sample_of

FINISHED_KEPT = 2


def lines_of(game):
    return {(game.start, *(step.move for step in node.path())) for node in game.tree if node.parent}


class GameMachine(Schoolday):
    def __init__(self):
        super().__init__()
        self.patch.setattr(game_store, "FINISHED_GAMES_KEPT", FINISHED_KEPT)
        self.patch.setattr(game_store, "FINISHED_GAMES_KEPT_FOR_A_CHILD", FINISHED_KEPT)
        self.unfinished, self.loaded = {}, {}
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
            games = player.widget._board._store.games
            starts = {kept.name: kept.game.start for kept in games}
            offered = [each["which"] for each in player.offers().values() if "which" in each]
            if name := self.name(board):
                assert all(self.seen_by[starts[which]] & {name, ""} for which in offered)

    def _take_stock(self):
        for game in (player.widget.game for player in self.players.values()):
            self.unfinished[game] = lines_of(game) if game.position.status == "playing" else set()
        for board, player in self.players.items():
            self.seen_by[player.widget.game.start].add(self.name(board))
            assert "warnings" not in player.view

    @invariant()
    def every_unfinished_game_is_on_disk(self):
        self._take_stock()
        saved = [self._load(path) for path in self.folder.glob("game.recent/*")]
        saved += map(self._load, self.folder.glob("game.json"))
        games = [game for game in self.unfinished if lines_of(game)]
        # Each game has one file at most, besides the main one and one that was interrupted.
        assert len(saved) <= len(games) + 2
        ended = [lines_of(game) for game in games if game.position.status != "playing"]
        for lines in filter(None, self.unfinished.values()):
            # After a restart the same game is another object, which may have been played out.
            assert any(lines <= others for others in (*saved, *ended))

    def _load(self, path):
        text = path.read_text()
        if text not in self.loaded:
            self.loaded[text] = lines_of(Game.load(path))
        return self.loaded[text]


@sample_of(EXAMPLES // 4)
def test_any_school_day_on_two_boards(count):
    run_machine(GameMachine, count)
