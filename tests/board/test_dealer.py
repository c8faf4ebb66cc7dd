import pytest

from giza_widget import Move, Rules, grade, solve
from giza_widget.deals.checked import graded_numbers
from giza_widget.deals.grades import FEWEST_WINS, grade_for, ordinary_wins
from giza_widget.engine.rules import TITLES
from tests.player import Player


@pytest.mark.parametrize("rules", TITLES)
def test_deals_stay_easy_until_another_grade_is_chosen(rules):
    player = Player(rules=rules)
    for _ in range(8):
        assert player.view["deal_check"] == {"label": "winnable, easy", "more": None}
        player.send("new_game")
    for wanted in FEWEST_WINS:
        player.send("set_choice", name="deals", value=wanted)
        player.send("new_game")
        deal = player.widget.deal
        assert (grade(deal), grade_for(ordinary_wins(deal))) == (wanted, wanted)


def test_no_deal_comes_again_until_its_pool_is_used_up(tmp_path):
    numbers, dealt = graded_numbers(Rules.named("pyramid"), "medium"), []
    Player(deal=1, player=tmp_path).send("set_choice", name="deals", value="medium")
    for _visit in range(4):
        player = Player(player=tmp_path)
        for _ in range(len(numbers) // 4):
            player.send("choose_game", name="pyramid")
            dealt.append(player.widget.deal.number)
    assert sorted(dealt) == numbers


def test_varied_rules_get_a_deal_found_on_the_spot():
    player = Player(rules=Rules.named("pyramid-microsoft", overlap=True))
    label, verdict = player.view["deal_check"]["label"], solve(player.widget.deal).verdict
    assert (label, verdict) == ("winnable", "winnable")


def test_where_wins_are_too_rare_the_deal_is_not_checked():
    player = Player(rules=Rules.named("pyramid", goal="all", rows=3))
    assert player.view["deal_check"]["label"] == "not checked"


@pytest.mark.parametrize("rules", [*TITLES] * 3)
def test_a_first_game_shows_a_pair_that_keeps_the_win(rules):
    player = Player(rules=rules)
    pair = Move.parse("+".join(player.view["first_move"]["cards"]))
    assert player.said.endswith(f"Start with {pair.label}.")
    assert solve(player.widget.position.after(pair)).verdict == "winnable"


def test_the_first_pair_is_shown_once_and_is_no_help(tmp_path):
    player = Player(player=tmp_path)
    player.play("+".join(player.view["first_move"]["cards"]))
    player.play(*solve(player.widget.position).moves)
    assert ["Help", "None"] in player.view["ending"]["facts"]
    for request in ("restart", "new_game"):
        player.send(request)
        assert "first_move" not in player.view
    assert "first_move" not in Player(rules="pyramid", player=tmp_path).view
    assert "first_move" not in Player(deal=2).view
