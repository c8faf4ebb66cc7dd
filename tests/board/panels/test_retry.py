import pytest

from giza_widget import Deal, solve
from tests.player import Player
from tests.support import LOST_GAME, played

HIDDEN = {"verdicts", "move_tree", "game_review", "next_move"}


def trying_again(player):
    player.ask("review")
    player.accept("Try again")
    return player


@pytest.fixture
def player():
    return trying_again(Player(game=played(Deal.numbered(7), LOST_GAME)))


def answer_to(player, move):
    player.play(move)
    player.wait()
    return player.said


def test_a_losing_try_is_taken_back_and_its_reason_hides_the_answer(player):
    assert not player.view.keys() & HIDDEN
    assert answer_to(player, "JS+2S") == "No: J♠ + 2♠ loses. Try another move."
    assert len(player.widget.game.moves) == 4
    player.accept("Show me why")
    player.wait()
    assert player.view["reason"]["summary"].startswith("J♠ + 2♠ loses. The trap is a deadlock")
    assert "instead" not in str(player.view)
    assert not {"saved", "better"} & {*player.view["reason"]["ties"]}
    player.ask("close_reason")
    assert (player.view.keys() & HIDDEN, "retry" in player.view) == (set(), True)


def test_playing_on_from_a_deep_try_does_not_show_the_winning_move():
    player = trying_again(Player(game=played(Deal.numbered(4), ["9H+4D"])))
    answer_to(player, "9H+4D")
    player.accept("Show me why")
    player.wait()
    player.accept("Play on")
    player.send("reason_by", steps=99)
    assert "keeps the win." not in str(player.view["reason"])


def test_it_keeps_asking_until_the_mistake_can_no_longer_be_made(player):
    mistake, answers = "JS+2S", []
    for move in solve(player.widget.game).moves:
        assert not player.view.keys() & HIDDEN
        answers.append(answer_to(player, move))
        position = player.widget.position
        can_still_lose = mistake in map(str, position.legal_moves()) and (
            solve(position.after(mistake)).verdict == "unwinnable"
        )
        assert answers[-1].endswith("the real choice is still to come.") == can_still_lose
        if not can_still_lose:
            break
    assert len(answers) > 2
    assert answers[-1] == f"Yes: {move.label} keeps the win."
    assert ("retry" in player.view, "verdicts" in player.view) == (False, True)


def test_a_mistake_after_a_safe_move_goes_back_only_one_move(player):
    answer_to(player, "QH+AH")
    assert answer_to(player, "JS+2S").startswith("No:")
    assert player.moves.split()[4:] == ["QH+AH"]
    player.accept("Back to move 5")
    assert player.moves.split() == LOST_GAME[:4]


def test_the_task_waits_while_the_player_looks_elsewhere(player):
    player.ask("restart")
    assert not player.view.keys() & HIDDEN
    player.accept("Back to move 5")
    assert answer_to(player, "JS+2S").startswith("No:")


def test_show_the_answer_opens_the_whole_reason_and_the_tries_do_not_become_the_game():
    player = trying_again(Player(game=played(Deal.numbered(4), ["9H+4D", "7D+6H", "QS+AD"])))
    assert answer_to(player, "JD+2S") == "No: J♦ + 2♠ loses. Try another move."
    player.accept("Show the answer")
    player.wait()
    assert "Play 9♥ + 4♠ instead" in player.view["reason"]["summary"]
    player.ask("review")
    assert player.said == "Move 1, 9♥ + 4♦, lost the game."


def test_it_goes_on_after_a_restart_of_the_kernel(tmp_path):
    first = Player(deal=7, player=tmp_path)
    first.play(*LOST_GAME)
    answer_to(trying_again(first), "QH+AH")
    first.widget.close()
    player = Player(deal=7, player=tmp_path)
    player.wait()
    assert player.view["retry"]["text"].startswith("Move 5, J♠ + 2♠, lost the game.")
    assert answer_to(player, "JS+2S").startswith("No:")
    player.send("stop_trying")
    player.widget.close()
    assert "retry" not in Player(deal=7, player=tmp_path).view


def test_it_belongs_to_its_game(player):
    player.send("new_game")
    assert "retry" not in player.view


def test_a_retry_that_is_won_is_not_called_lost(player):
    for move in solve(player.widget.game).moves:
        answer_to(player, move)
    assert player.view["ending"]["title"] == "You won!"
    assert "lost the game" not in str(player.view)
