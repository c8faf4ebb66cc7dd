import pytest

from tests.player import Player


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
