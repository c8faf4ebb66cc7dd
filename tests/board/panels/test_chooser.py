import json

import pytest

from giza_widget import daily_deal, history, solve
from tests.player import Player

MODES = ["play", "analyse", "puzzle", "learn", "edit"]


def tiles(player):
    return {tile["label"]: tile["note"] for tile in player.view["chooser"]["tiles"]}


@pytest.mark.parametrize("has_folder", [False, True])
@pytest.mark.parametrize("mode", MODES)
def test_every_tile_works_from_every_mode(tmp_path, mode, has_folder):
    reached = {}
    for label in tiles(Player()):
        player = Player(player=tmp_path / label if has_folder else None)
        player.ask("set_mode", value=mode)
        player.accept(label)
        player.wait()
        reached[label] = player.widget.mode, player.widget.deal
    assert [mode for mode, _ in reached.values()] == [
        *("play", "play", "analyse" if mode == "analyse" else "play", "puzzle", "learn")
    ]
    assert [reached[game][1].rules.summary for game in ("Giza", "Pyramid")] == ["giza", "pyramid"]
    assert reached["Today's deal"][1] == daily_deal()


def test_a_choice_deals_nothing_and_is_remembered(tmp_path):
    player = Player(deal=2, player=tmp_path)
    player.send("set_choice", name="pyramid", value="pyramid-traditional")
    player.send("set_choice", name="deals", value="medium")
    assert player.widget.deal.number == 2
    tomorrow = Player(player=tmp_path)
    tomorrow.accept("Pyramid")
    assert tomorrow.widget.deal.rules.name == "pyramid-traditional"
    assert tomorrow.view["deal_check"]["label"] == "winnable, medium"


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("away", ["Puzzles", "Learn"])
def test_a_games_tile_goes_back_to_the_deal_that_was_left(tmp_path, away, reloads):
    player = Player(player=tmp_path)
    player.send("go_to_deal", number="617")
    player.accept(away)
    player = Player(player=tmp_path) if reloads else player
    assert tiles(player)["Giza"] == "Back to Giza, deal 617"
    player.accept("Giza")
    assert (player.widget.mode, player.widget.deal.number) == ("play", 617)
    player.accept("Giza")
    assert player.widget.deal.number != 617


def test_a_childs_discarded_game_is_not_the_grown_ups(tmp_path):
    player = Player(deal=2, player=tmp_path)
    player.accept("Learn")
    player.play(player.widget.position.legal_moves()[0])
    player.send("new_game")
    player.send(**player.view["game_list"][0]["discard"]["request"])
    assert (player.said, history(tmp_path).rows) == ("That game is discarded.", [])


def test_a_difficulty_chosen_in_the_first_release_still_holds(tmp_path):
    saved = {"format": "giza-widget options", "version": 1, "options": {"deals": "hard"}}
    (tmp_path / "options.json").write_text(json.dumps(saved))
    assert Player(player=tmp_path).view["deal_check"]["label"] == "winnable, hard"


def test_a_move_in_an_older_tab_offers_the_newer_tabs_game(tmp_path):
    older = Player(deal=2, player=tmp_path)
    older.play("KH")
    Player(player=tmp_path).play("8D+5D", "JH+2D")
    older.play("8C+5D")
    older.accept("Go on with that game")
    assert older.moves == "KH 8D+5D JH+2D"


def test_the_calendar_has_the_wins_of_every_game():
    player = Player()
    player.accept("Today's deal")
    player.play(*solve(daily_deal()).moves)
    player.accept("Pyramid")
    player.ask("show_calendar")
    assert [day["state"] for day in player.view["calendar"]["days"] if day["is_today"]] == ["won"]
