import json

import pytest

from giza_widget import Deal, Rules
from tests.player import Player
from tests.support import line_ending


@pytest.fixture
def player():
    return Player(deal=2)


def test_a_pair_is_played_and_announced_with_what_it_frees(player):
    player.play("5D+8C")
    assert (player.moves, player.said) == ("8C+5D", "8♣ + 5♦ = 13.")
    assert player.view["status"]["spoken"] == (
        "8 of clubs + 5 of diamonds = 13. Now free: jack of spades and 2 of diamonds."
    )


def test_a_refusal_gives_its_cause_and_nudges_the_cards(player):
    player.play("8C+4S")
    message = player.view["status"]
    assert (player.moves, message["tone"], message["nudged"]) == ("", "refusal", ["8C", "4S"])
    assert "= 12, not 13" in message["text"]


def test_undo_redo_and_restart(player):
    player.play("8C+5D", "KH")
    player.send("undo")
    assert (player.said, player.view["table"]["can_redo"]) == ("Took back K♥.", True)
    player.send("redo")
    player.send("restart")
    assert (player.moves, player.view["table"]["can_undo"]) == ("", False)


def test_a_request_delivered_twice_is_applied_once():
    player = Player(rules="pyramid", deal=1)
    player.play("draw")
    player.send("draw", id=1)
    assert (player.moves, player.view["answered"]) == ("draw", {player.name: 1})


def test_a_request_for_an_earlier_game_is_refused(player):
    earlier = player.view["game"]
    player.widget.new_game(deal=2)
    player.send("remove", cards=["KH"], game=earlier)
    assert player.moves == ""
    assert "earlier game" in player.said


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


@pytest.mark.parametrize(
    ("status", "title", "step"),
    [("won", "You won!", "Play another deal"), ("stuck", "No moves left.", "Take a move back")],
)
def test_an_ending_is_announced_and_offers_the_next_step(player, status, title, step):
    player.play(*line_ending(Deal.numbered(2), status))
    assert player.view["ending"]["title"] == title
    assert title in player.view["status"]["spoken"]
    player.accept(step)
    assert "ending" not in player.view


def test_passes_are_counted_even_without_a_limit():
    player = Player(rules=Rules.named("pyramid", passes=None), deal=1)
    player.play(*["draw"] * 24, "redeal", "draw")
    assert (
        player.view["table"]["piles"]["pass_count"],
        player.view["table"]["piles"]["stock"],
    ) == ("Pass 2", 23)


def test_face_down_cards_never_reach_the_browser():
    player = Player(rules="pyramid", deal=1)
    for aid in ("tracker", "partners", "seen"):
        player.turn_on(aid)
    player.play("draw")
    sent = json.dumps(player.widget.get_state(["_view", "_scenery"]), ensure_ascii=False)
    for card in player.widget.position.stock:
        assert f'"{card}"' not in sent
        assert card.label not in sent
        assert card.name not in sent


@pytest.mark.parametrize(
    "fields",
    [
        {"type": "shuffle"},
        {"type": 7},
        {"type": "remove"},
        {"type": "remove", "cards": ["8C", "5D", "KH"]},
        {"type": "remove", "cards": ["KH", "??"]},
        {"type": "set_aid", "name": "x-ray", "value": True},
    ],
)
def test_a_malformed_request_is_refused(player, fields):
    player.send(**fields)
    assert (player.moves, player.view["status"]["tone"]) == ("", "refusal")


def test_the_draw_key_redeals_when_the_stock_is_empty():
    player = Player(rules="pyramid", deal=1)
    for _ in range(26):
        player.send("turn")
    assert player.moves.endswith("draw redeal draw")
