import pytest

from giza_widget import Deal, GizaWidget, Rules
from tests.player import Player
from tests.support import codes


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
    for field in Player(rules=rules).view["rules_menu"]:
        for value, _ in field["choices"] or [(True, ""), (False, "")]:
            player = Player(rules=rules)
            player.send("set_rule", name=field["name"], value=value)
            assert getattr(player.widget.position.rules, field["name"]) == value


@pytest.mark.parametrize(
    ("board", "typed", "game"),
    [
        ("giza", "pyramid", "pyramid"),
        ("pyramid", "giza", "giza"),
        ("pyramid-microsoft", "pyramid", "pyramid-microsoft"),
    ],
)
def test_a_pasted_deal_is_of_the_game_that_its_labels_name(board, typed, game):
    player, deal = Player(rules=board, deal=1), Deal.numbered(5, typed)
    text = str(deal).split("\n", 1)[1]
    player.send("paste", text=text)
    assert (player.widget.deal, player.view["status"]["offers"]) == (Deal(deal.cards, game), [])
    assert player.view["deal_check"]["label"] == "not checked"
    assert GizaWidget(deal=text).deal == deal


@pytest.mark.parametrize("is_pasted", [True, False])
def test_a_text_that_names_no_game_is_offered_as_the_other(is_pasted):
    deal = Deal.numbered(5, "pyramid")
    player = Player(deal=2 if is_pasted else codes(deal.cards))
    if is_pasted:
        player.send("paste", text=codes(deal.cards))
    assert player.said == "The text names no game, so it was read as Giza."
    player.accept("Read it as Pyramid")
    assert player.widget.deal == deal


def test_a_copied_game_stays_current(player):
    player.send("copy")
    player.play("KH")
    assert player.view["own_deal"] == {
        "number": "2",
        "text": str(player.widget.game),
    }
