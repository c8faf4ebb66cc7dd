import pytest

from giza_widget import Deal, Game, GizaWidget, InvalidFile
from tests.player import Player
from tests.support import codes, played


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.json"
    player = Player(rules="pyramid", deal=617, autosave=path)
    player.play("KD", "draw")
    player.widget.close()
    return path


@pytest.mark.parametrize(
    "arguments", [{}, {"rules": "pyramid"}, {"deal": 617}, {"deal": Deal.numbered(617, "pyramid")}]
)
def test_the_game_resumes(path, arguments):
    assert codes(GizaWidget(autosave=path, **arguments).game.moves) == "KD draw"


def test_a_game_that_has_gone_further_may_replace_its_file(path):
    GizaWidget(game=played(Deal.numbered(617, "pyramid"), ["KD", "draw", "draw"]), autosave=path)
    assert len(Game.load(path).moves) == 3


def test_stepping_a_line_saves_nothing_until_the_player_takes_over(path):
    player = Player(autosave=path, line=["draw", "draw"])
    player.widget.step = 2
    assert len(Game.load(path).moves) == 2
    player.send("take_over")
    assert len(Game.load(path).moves) == 4


def test_an_unreadable_file_is_never_overwritten(path):
    player = Player(autosave=path)
    path.write_text("my homework")
    player.play("draw")
    assert "not being saved" in player.view["warnings"][0]
    with pytest.raises(InvalidFile, match="not a game"):
        GizaWidget(autosave=path)
    assert path.read_text() == "my homework"


def test_a_failure_shows_until_saving_works_again(tmp_path):
    player = Player(deal=2, autosave=tmp_path / "games" / "game.json")
    assert "No such file or directory" in player.view["warnings"][0]
    (tmp_path / "games").mkdir()
    player.play("KH")
    assert "warnings" not in player.view
    assert len(Game.load(tmp_path / "games/game.json").moves) == 1


def test_a_new_game_keeps_the_one_it_replaces_beside_it(path):
    widget = GizaWidget(autosave=path)
    widget.new_game()
    widget.new_game()
    assert Game.load(path).deal == widget.deal
    (beside,) = (file for file in path.parent.rglob("*.json") if file != path)
    assert (beside.parent.name, codes(Game.load(beside).moves)) == ("game.recent", "KD draw")


def test_an_observer_finds_the_move_in_the_file(path):
    player, found = Player(autosave=path), []
    player.widget.observe(lambda _: found.append(path.read_text().count("draw")), "position")
    player.play("draw")
    player.widget.play("draw")
    player.widget.game.play("draw")
    assert found == [2, 3, 4]
