import pytest
from hypothesis import given

from giza_widget import Deal, Game, IllegalMove, InvalidDeal
from tests.support import codes, deals, random_line, seeds


@pytest.fixture
def game():
    game = Game(Deal.numbered(2))
    for move in ("8C+5D", "JH+2D", "8D+5S"):
        game.play(move)
    return game


def redo_all(game):
    while game.redo():
        pass
    return codes(game.moves)


@given(deals, seeds)
def test_undo_inverts_play_and_redo_inverts_undo(deal, seed):
    game, seen = Game(deal), [deal.start()]
    for move in random_line(deal.start(), seed):
        game.play(move)
        seen.append(game.position)
    for position in reversed(seen[:-1]):
        assert game.undo()
        assert game.position == position
    assert not game.undo()
    for position in seen[1:]:
        assert game.redo()
        assert game.position == position
    assert not game.redo()


def test_restart_then_redo_follows_the_line_last_played(game):
    game.undo()
    game.undo()
    game.play("KH")
    game.restart()
    assert game.moves == ()
    assert redo_all(game) == "8C+5D KH"


def test_a_branch_loses_nothing(game):
    game.restart()
    game.play("KH")
    game.undo()
    game.play("8C+5D")
    assert redo_all(game) == "8C+5D JH+2D 8D+5S"


def test_a_refusal_changes_nothing_and_tells_no_one(game):
    heard = []
    game.undo()
    game.listen(lambda: heard.append(game.moves))
    with pytest.raises(IllegalMove):
        game.play("KS")
    assert heard == []
    assert redo_all(game) == "8C+5D JH+2D 8D+5S"


def test_listeners_hear_each_change_until_they_stop(game):
    heard = []
    stop = game.listen(lambda: heard.append(len(game.moves)))
    game.undo()
    game.redo()
    game.restart()
    stop()
    game.redo()
    assert heard == [2, 3, 0]


def test_a_game_from_a_position_starts_there(game):
    later = Game(game.position)
    assert (later.position, later.deal, later.moves) == (game.position, game.deal, ())
    assert not later.undo()
    later.play("KH")
    later.restart()
    assert later.position == later.start == game.position


def test_a_written_start_that_cannot_be_read_is_not_skipped(game):
    with pytest.raises(InvalidDeal, match=r"The start in .* cannot be read"):
        Game.parse(str(Game(game.position)).replace("waste=0", "waste=none"))
