import json

import pytest

from giza_widget import Deal, Rules
from giza_widget.board.view import SLICE_TRAITS
from giza_widget.drawing.geometry import face_up
from tests.player import Player, cards_in
from tests.support import after, random_line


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
    state = player.widget.get_state(["_scenery", *SLICE_TRAITS.values()])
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


def test_the_layout_and_its_states_are_the_face_up_cards():
    for rules in ("giza", Rules.named("pyramid-microsoft", overlap=True)):
        start = Deal.numbered(3, rules).start()
        line = random_line(start, seed=1)
        player = Player(position=after(start, line[:3]))
        for move in line[3:]:
            player.play(move)
            position = player.widget.position
            states = dict.fromkeys(face_up(position).values(), "covered")
            states |= dict.fromkeys(position.reachable_cards, "reachable")
            states |= dict.fromkeys(position.free_cards, "free")
            assert cards_in(player.view) == {str(card): state for card, state in states.items()}
