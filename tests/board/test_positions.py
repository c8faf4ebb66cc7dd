import pytest

from giza_widget import Deal, Game, GizaError, GizaWidget, Lesson, solve
from tests.player import Player
from tests.support import LOST_GAME, after, codes

WINNABLE = after(Deal.numbered(7).start(), LOST_GAME[:4])
LOST = WINNABLE.after(LOST_GAME[4])


def test_the_board_starts_there_and_restarts_there():
    player = Player(position=WINNABLE)
    assert (player.widget.position, player.view["table"]["can_undo"]) == (WINNABLE, False)
    assert player.view["heading"]["deal"] == "Deal 7, from a position"
    player.play("QH+AH")
    player.send("restart")
    assert player.widget.position == WINNABLE


def test_the_badge_and_the_review_judge_the_position_and_not_its_deal():
    player = Player(position=LOST)
    assert player.view["deal_check"]["label"] == "not checked"
    player.ask("check")
    assert player.view["deal_check"]["label"] == "cannot be won"
    assert player.said.startswith("The starting position cannot be won")
    player.ask("review")
    assert player.said.startswith("This starting position could never be won")


def test_it_is_saved_and_resumed(tmp_path):
    path = tmp_path / "game.json"
    GizaWidget(position=WINNABLE, autosave=path).play("QH+AH")
    for arguments in ({}, {"position": WINNABLE}):
        game = GizaWidget(autosave=path, **arguments).game
        assert (game.start, codes(game.moves)) == (WINNABLE, "QH+AH")
    assert GizaWidget(autosave=path, position=LOST).position == LOST
    assert GizaWidget(autosave=path, deal=7).position == LOST.deal.start()


def test_it_is_copied_and_pasted():
    one, other = Player(position=WINNABLE), Player(rules="pyramid")
    one.play("QH+AH")
    one.send("copy")
    other.send("paste", text=one.view["own_deal"]["text"])
    assert (other.widget.game.start, other.moves) == (WINNABLE, "QH+AH")


def test_it_is_set_aside_even_before_a_move():
    player = Player(position=WINNABLE)
    player.send("new_game")
    player.accept("Back to your game")
    assert player.widget.position == WINNABLE


def test_a_solution_brings_its_own_start():
    widget = GizaWidget(line=solve(WINNABLE))
    assert widget.position == WINNABLE
    widget.step = len(widget.line)
    assert widget.status == "won"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"position": LOST, "deal": 7}, "a position or a deal, not both"),
        ({"position": LOST, "game": Game(LOST)}, "a game or a position, not both"),
        ({"position": LOST, "rules": "pyramid"}, "carries its rules"),
        ({"position": LOST, "lesson": Lesson(seed=1)}, "deals its own cards"),
        ({"position": Deal.numbered(7)}, "must be a Position"),
        ({"deal": LOST}, "use position="),
        ({"rules": LOST}, "use position="),
    ],
)
def test_arguments_that_disagree(arguments, cause):
    with pytest.raises(GizaError, match=cause):
        GizaWidget(**arguments)


def test_a_board_can_be_taken_to_a_position(tmp_path):
    widget = GizaWidget(line=solve(WINNABLE), autosave=tmp_path / "game.json")
    assert widget.position == WINNABLE
    widget.new_game(position=LOST)
    assert widget.game.start == LOST
