"""Whatever a player does on two boards, her history has just the games that ended."""

from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from giza_widget import Deal, Rules, history
from tests.board.schoolday import boards, picks
from tests.board.test_game_machine import GameMachine
from tests.support import EXAMPLES, run_machine, sample_of

QUICK = Rules.named(rows=4, facts=[(4, 9), (5, 8)])


class PlayerMachine(GameMachine):
    """Every invariant about games on disk holds for a player's folder too."""

    def __init__(self):
        super().__init__()
        self.ended, self.undone, self.aids = {}, set(), {}

    def arguments(self):
        return {"player": self.folder}

    def send(self, board, request_type, **fields):
        widget = self.players[board].widget
        game, moves, saved = widget.game, widget.game.moves, widget._current.saved
        if request_type in ("undo", "restart") and moves and widget.mode != "edit":
            self.undone.add((game, saved.attempt))
        super().send(board, request_type, **fields)
        is_hers = widget.mode in ("play", "analyse") and not saved.practice
        has_ended = game.moves != moves and game.position.status != "playing"
        if is_hers and has_ended and self.ended.get(saved.attempt, ("",))[0] != "won":
            self.ended[saved.attempt] = game.position.status, (game, saved.attempt) in self.undone

    def _take_stock(self):
        """A puzzle is no game to be kept."""
        players = self.players
        self.players = {at: it for at, it in players.items() if not it.widget._current.saved.puzzle}
        super()._take_stock()
        self.players = players

    @rule(board=boards, number=st.integers(1, 9), picked=st.lists(picks, min_size=8, max_size=8))
    def play_a_game_out(self, board, number, picked):
        widget = self.players[board].widget
        widget.mode = "play"
        widget.new_game(deal=Deal.numbered(number, QUICK))
        self.play(board, picked)

    @rule(board=boards, mode=st.sampled_from(["play", "puzzle", "edit"]))
    def choose_a_mode(self, board, mode):
        self.send(board, "set_mode", value=mode)

    @rule(board=boards, aid=st.sampled_from(["clock", "colours"]))
    def switch_an_aid(self, board, aid):
        if aids := self.players[board].view.get("aids"):
            (is_on,) = (each["value"] for each in aids["switches"] if each["name"] == aid)
            self.send(board, "set_aid", name=aid, value=not is_on)
            self.aids[aid] = not is_on

    def did_open(self, board):
        options = self.players[board].widget._board._options
        assert {aid: options.get(f"aid_{aid}", False) for aid in self.aids} == self.aids

    @invariant()
    def the_history_has_each_ended_game_once(self):
        found = history(self.folder)
        assert not found.problems
        assert {row["id"]: row["status"] for row in found.rows} == {
            attempt: status for attempt, (status, _) in self.ended.items()
        }
        assert all(row["undo"] for row in found.rows if self.ended[row["id"]][1])
        assert all("warnings" not in player.view for player in self.players.values())


@sample_of(EXAMPLES // 8)
def test_any_day_in_a_players_folder(count):
    run_machine(PlayerMachine, count)
