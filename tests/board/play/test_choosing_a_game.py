import pytest

from giza_widget import Deal, Rules
from tests.player import Player


@pytest.fixture
def player():
    return Player(deal=2)


def test_deal_numbers_keep_all_twenty_digits(player):
    player.send("go_to_deal", number="99999999999999999999")
    assert player.view["heading"]["deal"] == "Deal 99999999999999999999"
    player.send("go_to_deal", number="0")
    assert "from 1 to" in player.said


def test_changing_an_option_keeps_the_deal_number(player):
    player.send("set_rule", name="overlap", value=True)
    assert player.widget.game.deal == Deal.numbered(2, Rules.named(overlap=True))
    player.send("set_rule", name="passes", value=3)
    assert "Giza has no stock" in player.said


@pytest.mark.parametrize("rules", ["giza", "pyramid"])
def test_every_choice_in_the_menu_works(rules):
    for field in Player(rules=rules).view["rules_menu"]["fields"]:
        for value, _ in field["choices"] or [(True, ""), (False, "")]:
            player = Player(rules=rules)
            player.send("set_rule", name=field["name"], value=value)
            assert getattr(player.widget.position.rules, field["name"]) == value
