import pytest

from giza_widget import Deal
from giza_widget.board.table import Table
from tests.player import Player
from tests.support import winning_line


@pytest.fixture
def heard(monkeypatch):
    events = []
    monkeypatch.setattr(Table, "hear", lambda _, event: events.append(type(event).__name__))
    return events


def test_a_game_is_told_from_its_deal_to_its_end(heard):
    player = Player(deal=2)
    player.ask("hint")
    player.play(*winning_line(Deal.numbered(2)))
    player.send("new_game")
    assert heard == ["Dealt", "Helped", *["Moved"] * 28, "Ended", "Dealt"]


def test_stepping_through_a_line_is_no_move_and_no_ending(heard):
    player = Player(deal=2)
    player.ask("solve")
    player.send("step_to", step=28)
    assert (player.widget.status, heard) == ("won", ["Dealt", "Helped"])


def test_every_board_on_a_game_hears_of_its_moves(heard):
    game = Player(deal=2).widget.game
    Player(game=game)
    game.play("KH")
    assert heard == ["Dealt", "Dealt", "Moved", "Moved"]
