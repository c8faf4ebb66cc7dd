from tests.player import Player
from tests.support import codes, rigged


def test_aids_are_off_by_default():
    view = Player(rules="pyramid").view
    assert [aid["value"] for aid in view["aids"]["switches"]] == [False] * 9
    assert not view.keys() & {"tracker", "seen_cards"}
    assert not view["aids"]["marks_partners"]


def test_automatic_kings_go_and_come_back_with_the_move_that_freed_them():
    player = Player(
        deal=rigged("giza", {21: "9H", 22: "4C", 15: "KS", 30: "9S", 29: "KD", 28: "KH", 0: "KC"})
    )
    player.turn_on("kings")
    player.play("9S+4C")
    assert player.moves == "9S+4C KD KH"
    assert player.said == "9♠ + 4♣ = 13. K♦ goes alone. K♥ goes alone."
    player.send("undo")
    assert player.moves == ""
    player.send("redo")
    assert player.moves == "9S+4C KD KH"


def test_kings_already_free_go_when_the_aid_is_turned_on():
    player = Player(deal=2)
    player.play("8C+5D")
    player.turn_on("kings")
    assert player.moves == "8C+5D KH"
    player.send("undo")
    assert player.moves == "8C+5D"


def test_kings_taken_at_the_deal_do_not_hide_the_way_back():
    player = Player(deal=4)
    player.play("9C+4H")
    player.turn_on("kings")
    player.send("go_to_deal", number="2")
    assert player.moves == "KH"
    assert "Back to your game" in player.offers()


def test_the_nudge_stops_one_draw_only():
    player = Player(deal=rigged("pyramid", {21: "KS"}))
    player.turn_on("nudge")
    player.play("draw")
    assert (player.moves, player.said) == (
        "",
        "You can still remove a card. Draw again to pass it by.",
    )
    player.play("draw")
    assert player.moves == "draw"


def test_the_nudge_is_silent_when_nothing_can_be_removed():
    base = dict(zip(range(21, 28), ["2C", "2D", "2H", "2S", "3C", "3D", "3H"], strict=True))
    player = Player(deal=rigged("pyramid", base))
    player.turn_on("nudge")
    player.play("draw")
    assert player.moves == "draw"


def test_the_tracker_says_where_each_facts_cards_are():
    player = Player(deal=2)
    player.turn_on("tracker")
    player.play("8C+5D")
    assert player.view["tracker"]["rows"][4] == {
        "fact": "5 + 8",
        "left": "3 pairs",
        "cells": [
            [["5", True], ["5", False], ["8", True], ["8", False]],
            [["5", False], ["8", True]],
        ],
    }


def test_seen_cards_are_listed_in_order():
    player = Player(rules="pyramid", deal=1)
    order = codes(player.widget.position.stock).split()
    player.turn_on("seen")
    player.play("draw", "draw")
    seen = player.view["seen_cards"]
    assert [pile["cards"] for pile in seen["piles"]] == [order[:2], []]
    assert seen["note"] == "22 cards not yet seen."
    player.play(*["draw"] * 22, "redeal", "draw")
    assert [pile["cards"] for pile in player.view["seen_cards"]["piles"]] == [order[:1], order[1:]]


def test_the_four_colour_deck():
    player = Player()
    inks = [len({suit["ink"] for suit in player.widget._scenery["suits"].values()})]
    player.turn_on("colours")
    assert [*inks, len({suit["ink"] for suit in player.widget._scenery["suits"].values()})] == [
        2,
        4,
    ]


def test_restart_takes_the_free_kings_again():
    player = Player(deal=2)
    player.turn_on("kings")
    player.play("8C+5D")
    player.send("restart")
    assert player.moves == "KH"
    player.send("redo")
    assert player.moves == "KH 8C+5D"
    assert [player.widget.undo() for _ in range(3)] == [True, True, False]


def test_a_deal_that_only_lost_its_kings_is_not_begun_once_the_aid_is_off():
    player = Player(deal=4)
    player.play("9C+4H")
    player.turn_on("kings")
    player.send("go_to_deal", number="2")
    player.send("set_aid", name="kings", value=False)
    player.send("go_to_deal", number="1")
    player.accept("Back to your game")
    assert player.widget.deal.number == 4


def test_the_nudge_holds_against_a_hasty_second_press():
    player = Player(deal=rigged("pyramid", {21: "KS"}))
    player.turn_on("nudge")
    player.send("draw")
    player.send("draw", hasty=True)
    assert player.moves == ""
    player.send("draw")
    assert player.moves == "draw"
