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


@pytest.mark.parametrize(
    ("status", "title", "step"),
    [
        ("won", "You won!", "Play another deal"),
        ("stuck", "No moves left.", "Back to where I could win"),
    ],
)
def test_an_ending_is_announced_and_offers_the_next_step(player, status, title, step):
    player.play(*line_ending(Deal.numbered(2), status))
    assert player.view["ending"]["title"] == title
    assert title in player.view["status"]["spoken"]
    player.accept(step)
    player.wait()
    assert "ending" not in player.view


def test_passes_are_counted_even_without_a_limit():
    player = Player(rules=Rules.named("pyramid", passes=None), deal=1)
    player.play(*["draw"] * 24, "redeal", "draw")
    assert (
        player.view["table"]["piles"]["pass_count"],
        player.view["table"]["piles"]["stock"],
    ) == ("Pass 2", 23)


def test_the_draw_key_redeals_when_the_stock_is_empty():
    player = Player(rules="pyramid", deal=1)
    for _ in range(26):
        player.send("turn")
    assert player.moves.endswith("draw redeal draw")
