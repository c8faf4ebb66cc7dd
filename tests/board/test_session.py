import json

import pytest

from tests.player import Player


@pytest.fixture
def player():
    return Player(deal=2)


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


def test_face_down_cards_never_reach_the_browser():
    player = Player(rules="pyramid", deal=1)
    for aid in ("tracker", "partners", "seen"):
        player.turn_on(aid)
    player.play("draw")
    state = player.widget.get_state(["_view", "_scenery"])
    sent = json.dumps([json.loads(text) for text in state.values()], ensure_ascii=False)
    assert f'"{player.widget.position.waste[-1]}"' in sent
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
