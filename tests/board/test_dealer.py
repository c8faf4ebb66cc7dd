import pytest

from giza_widget import Rules, solve
from tests.player import Player


@pytest.mark.parametrize("rules", ["giza", "pyramid"])
def test_the_first_deal_is_easy_and_the_next_are_winnable(rules):
    player = Player(rules=rules)
    assert player.view["deal_check"] == {"label": "winnable, easy", "more": None}
    player.send("new_game")
    assert player.view["deal_check"]["label"].startswith("winnable, ")
    player.send("set_source", value="hard")
    assert player.view["deal_check"]["label"] == "winnable, hard"


def test_other_rules_get_a_deal_found_on_the_spot():
    player = Player(rules="pyramid-microsoft")
    assert (player.view["deal_check"]["label"], solve(player.widget.deal).verdict) == (
        "winnable",
    ) * 2


def test_where_wins_are_too_rare_the_deal_is_not_checked():
    assert (
        Player(rules=Rules.named("pyramid", goal="all", rows=3)).view["deal_check"]["label"]
        == "not checked"
    )
