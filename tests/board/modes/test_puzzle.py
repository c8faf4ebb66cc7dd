import pytest

from giza_widget import Deal, Game, GizaError, GizaWidget, Rules, history, puzzle
from tests.player import Player
from tests.support import LOST_GAME


def on_board(player):
    player.wait()
    return player.widget._current.saved.puzzle


def answer(player, is_right):
    found = on_board(player)
    player.play(next(m for m in found.position.legal_moves() if (m in found.answers) == is_right))
    player.wait()
    return found


@pytest.mark.parametrize("rules", ["giza", "pyramid"])
def test_a_wrong_try_gets_its_proof_and_a_right_one_ends_it(rules):
    player = Player(rules=rules, mode="puzzle")
    found = answer(player, is_right=False)
    assert player.said.startswith("No: ")
    assert player.view["reason"]["steps"]
    assert "would have" not in str(player.view["reason"])
    player.accept("Try again")
    assert player.widget.position == found.position
    assert sum(label.startswith("✗") for label in player.offers()) == 1
    player.accept(found.move.label)
    assert player.said.startswith("Yes: ")
    player.accept("Another puzzle")
    assert on_board(player) != found


def test_the_level_follows_the_results_and_lasts_till_tomorrow(tmp_path):
    met = []
    for is_right in [True] * 6 + [False] * 3:
        player = Player(mode="puzzle", player=tmp_path)
        met.append(answer(player, is_right))
    levels = [found.difficulty for found in met]
    assert levels == ["easy"] * 3 + ["medium"] * 3 + ["hard", "medium", "easy"]
    assert len(set(met)) == len(met)
    assert not history(tmp_path).rows


def test_an_unanswered_puzzle_is_there_again(tmp_path):
    player = Player(player=tmp_path)
    player.send("set_mode", value="puzzle")
    player.send("set_puzzles", name="game", value="pyramid")
    assert on_board(Player(player=tmp_path)) == on_board(player)


def test_the_level_is_chosen_in_the_menu_and_kept(tmp_path):
    player = Player(mode="puzzle", player=tmp_path)
    player.send("set_puzzles", name="level", value="hard")
    assert on_board(player).difficulty == "hard"
    player.send("set_puzzles", name="level", value="harder")
    assert player.said == "There are no 'harder' puzzles."
    assert on_board(Player(mode="puzzle", player=tmp_path)).difficulty == "hard"


def test_a_lost_game_comes_back_once_as_a_puzzle(tmp_path):
    Player(deal=7, player=tmp_path).play(*LOST_GAME)
    player, own = Player(mode="puzzle", player=tmp_path), []
    for _ in range(5):
        if (found := answer(player, is_right=True)).blunder:
            own.append((found.position.deal.number, player.view["puzzle"]["text"]))
        player.send("new_game")
    assert own == [(7, "You lost this deal by J♠ + 2♠. The answer is J♠ + 2♥.")]


@pytest.mark.parametrize("next_mode", ["play", "analyse", "edit", "learn"])
def test_the_game_waits_for_the_puzzles_to_end(next_mode, tmp_path):
    player = Player(deal=2, player=tmp_path)
    player.play("KH")
    player.widget.mode = "puzzle"
    answer(player, is_right=True)
    assert Game.load(tmp_path / "game.json").deal.number == 2
    player.widget.mode = next_mode
    assert (player.widget.mode, player.moves) == (next_mode, "" if next_mode == "learn" else "KH")
    tomorrow = Player(mode="puzzle", player=tmp_path)
    tomorrow.widget.mode = "play"
    assert tomorrow.moves == "KH"


def test_an_ordinary_game_ends_the_puzzles():
    widget = GizaWidget(mode="puzzle")
    widget.new_game(deal=2)
    assert (widget.mode, widget.position) == ("play", Deal.numbered(2).start())


def test_a_given_position_is_made_a_puzzle_or_refused():
    found = puzzle(seed=3)
    assert on_board(Player(mode="puzzle", position=found.position)) == found
    with pytest.raises(GizaError, match="no puzzle"):
        GizaWidget(mode="puzzle", deal=1)
    with pytest.raises(GizaError, match="varied rules"):
        GizaWidget(Rules.named(overlap=True), mode="puzzle")
