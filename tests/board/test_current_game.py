from datetime import date

import pytest

from giza_widget import Deal, Position, daily_deal, history, solve, winnable_deal
from tests.player import Player
from tests.support import LOST_GAME, after


@pytest.fixture
def player():
    return Player(deal=2)


def test_a_new_game_by_mistake_can_be_taken_back_even_twice_over(player):
    player.play("8C+5D", "KH")
    player.send("new_game")
    player.send("new_game")
    assert player.moves == ""
    player.accept("Back to your game")
    assert (player.moves, player.view["heading"]["deal"]) == ("8C+5D KH", "Deal 2")


def test_a_game_set_aside_stays_in_the_menu_once_the_next_is_begun(player):
    player.play("8C+5D")
    player.send("go_to_deal", number="4")
    player.play("9C+4H")
    assert "Back to your game" not in player.offers()
    player.accept("Giza, deal 2: 2 of 52 cards")
    assert player.moves == "8C+5D"
    assert "Giza, deal 4: 2 of 52 cards" in player.offers()


@pytest.fixture(params=[False, True], ids=["same board", "after a restart"])
def later(request, tmp_path):
    """Returns the same player, or one on a new board with the same folder."""
    return lambda player: Player(player=tmp_path) if request.param else player


def known(player):
    return player.view["heading"]["deal"], player.view["deal_check"]["label"], player.moves


@pytest.mark.parametrize("moves", [0, 2])
def test_todays_deal_counts_after_a_rule_is_switched_on_and_off(tmp_path, later, moves):
    player, line = Player(player=tmp_path), solve(daily_deal()).moves
    player.accept("Today's deal")
    player.play(*line[:moves])
    before = known(player)
    player.send("set_rule", name="overlap", value=True)
    assert known(player) == (f"Deal {daily_deal().number}", "not checked", "")
    player = later(player)
    player.send("set_rule", name="overlap", value=False)
    assert known(player) == before == (f"Daily deal, {date.today()}", "winnable", player.moves)
    assert "game_list" not in player.view
    player.play(*line[moves:])
    assert history(tmp_path).daily_streak == 1


def test_todays_deal_does_not_count_under_other_rules(tmp_path):
    player = Player(player=tmp_path)
    player.accept("Today's deal")
    player.send("set_rule", name="overlap", value=True)
    player.play(*solve(player.widget.position).moves)
    assert [(row["status"], row["daily"]) for row in history(tmp_path).rows] == [("won", None)]


@pytest.mark.parametrize("heading", ["", "# pyramid-microsoft deal 617\n"])
def test_changing_the_passes_never_moves_a_position_to_another_pass(heading):
    start = Deal.numbered(617, "pyramid-microsoft").start()
    text = str(after(start, ["KD", *(["draw"] * 24 + ["redeal"]) * 2])).split("\n", 1)[1]
    position = Position.parse(heading + text, "pyramid-microsoft")
    player = Player(position=position)
    player.send("set_rule", name="passes", value=2)
    assert player.said == "This position is in pass 3, so it needs at least 3 passes."
    for passes in (3, 4, None, 3):
        player.send("set_rule", name="passes", value=passes)
        assert (player.widget.position.pass_number, player.widget.cleared) == (3, 1)
    assert (player.widget.position, "game_list" in player.view) == (position, False)


@pytest.mark.parametrize("mode", ["puzzle", "learn"])
def test_the_game_that_was_left_comes_back_even_if_it_was_untouched(tmp_path, later, mode):
    player = Player(deal=2, player=tmp_path)
    player.play("KH")
    player.send("go_to_deal", number="617")
    player.send("set_mode", value=mode)
    player.send("new_game")
    player = later(player)
    assert player.widget.mode == mode
    assert "Back to your game" not in player.offers()
    player.send("set_mode", value="play")
    assert player.widget.deal == Deal.numbered(617)
    assert [game["label"] for game in player.view["game_list"]] == ["Giza, deal 2: 1 of 52 cards"]


def test_a_game_keeps_its_label_and_its_name(tmp_path, later):
    player = Player(deal=winnable_deal("pyramid-microsoft", seed=1), player=tmp_path)
    player.ask("check")
    games = []
    for request in ("daily_deal", "new_game", "new_game"):
        player.play("draw")
        games.append(known(player))
        player.send(request)
    assert {label for _, label, _ in games[:2]} == {"winnable"}
    for at, game in enumerate(games):
        player = later(player)
        oldest = player.view["game_list"][-1]
        assert ("daily deal" in oldest["label"]) == (at == 1)
        player.send(**oldest["request"])
        assert known(player) == known(later(player)) == game


def test_stepping_to_the_end_of_a_line_is_no_win(tmp_path):
    player = Player(deal=2, player=tmp_path)
    player.ask("solve")
    player.send("step_to", step=28)
    assert (player.widget.status, history(tmp_path).rows) == ("won", [])


def test_a_review_outlasts_a_visit_to_play_mode():
    player = Player(deal=7)
    player.play(*LOST_GAME)
    player.ask("review")
    found = player.view["game_review"]["text"]
    for mode in ("play", "analyse"):
        player.ask("set_mode", value=mode)
    assert player.view["game_review"]["text"] == found
