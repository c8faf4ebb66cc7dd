"""A game that is being played on another table."""

import json
import random

import pytest

from giza_widget import Deal, Game, Position, history, solve
from tests.player import Player
from tests.support import after, typed_as_seen

DEAL = Deal.numbered(617, "pyramid")


def rank(card):
    return str(card)[0]


def copied(deal=DEAL, **arguments):
    rows = (deal.cards[row.start : row.stop] for row in deal.rules.layout.rows)
    text = "\n".join(" ".join(map(rank, row)) for row in rows)
    return Player(position=Position.parse(text, deal.rules), **arguments)


def draw(player, *keys):
    for key in keys:
        player.send("turn")
        player.send("name_card", key=key)


def named(player):
    return "".join(card[0] for card, _ in player.view["card_entry"]["stock"])


@pytest.mark.parametrize(
    "rules", ["pyramid-microsoft", pytest.param("pyramid", marks=pytest.mark.slow)]
)
def test_a_game_is_typed_in_and_won_on_advice_at_two_presses_a_card(rules, tmp_path):
    real, player = Deal.numbered(4, rules), Player(mode="edit", player=tmp_path)
    player.send("set_draft", name="game", value=rules)
    for card in real.cards[: 28 + real.rules.stock_top]:
        player.send("enter", key=rank(card))
    player.accept("Play this position")
    player.wait()
    assert (player.sent <= 31, bool(player.view["next_move"]["why"])) == (True, True)
    while player.widget.status == "playing":
        player.accept("Play this move")
        if player.view["card_entry"]["question"]:
            player.send("name_card", key=rank(real.cards[player.widget.deal.first_unknown]))
        player.wait()
    known = player.widget.deal.first_unknown
    assert [*map(rank, player.widget.deal.cards[:known])] == [*map(rank, real.cards[:known])]
    (row,) = history(tmp_path).rows
    assert (row["status"], row["hints"], Game.parse(row["text"]).position.is_won) == (
        "won",
        True,
        True,
    )
    assert not {*"♣♦♥♠"} & {*json.dumps(player.view, ensure_ascii=False)}


def test_draw_asks_and_offers_only_the_ranks_that_are_left():
    player = copied()
    player.send("draw")
    asked = player.view["card_entry"]
    assert (asked["question"], player.said, player.moves) == ("Which card came up?",) * 2 + ("",)
    stock = [*map(rank, DEAL.start().stock)]
    assert {key: left for key, _, left in asked["ranks"]} == {it: stock.count(it) for it in stock}
    player.send("name_card", key="a")
    assert (player.said[:14], player.moves) == ("No ace is left", "")
    player.accept("Cancel")
    player.send("name_card", key="8")
    assert (player.said, named(player)) == ("No card is waiting to be named. Draw first.", "")


def test_ten_to_thirteen_may_be_typed_as_two_keys():
    player = copied(Deal.numbered(1, "pyramid"))
    for keys in ("10", "11", "12"):
        player.send("turn")
        for key in keys:
            player.send("name_card", key=key)
    assert (named(player), player.moves) == ("TJQ", "draw draw draw")


def test_a_wrong_card_is_corrected_in_place():
    player = copied()
    draw(player, "9", "7", "4")
    player.send("correct_card", slot=28)
    player.send("name_card", key="8")
    assert (named(player), player.moves, player.widget.position.unknown) == (
        "874",
        "draw draw draw",
        21,
    )
    (pair,) = (move for move in player.widget.position.legal_moves() if "4" in str(move))
    player.play(pair, "KD")
    player.send("correct_card")
    player.send("name_card", key="j")
    assert (named(player), player.moves) == ("87J", "draw draw draw")
    assert "2 moves needed the other card" in player.said


def test_a_wrong_card_of_the_pyramid_is_corrected_in_place():
    player = copied()
    draw(player, "8", "7")
    player.send("correct_card", slot=0)
    assert player.said == "What should row 1, card 1 be?"
    player.send("name_card", key="j")
    assert (player.view["layout"][0][0], named(player), player.moves) == ("J", "87", "draw draw")


def test_a_game_that_is_lost_in_any_order_offers_its_reason():
    player = copied(Deal.numbered(22, "pyramid"))
    player.wait()
    assert player.view["next_move"]["text"] == "No move can win from here."
    player.accept("Why is it lost?")
    player.wait()
    assert player.view["reason"]["steps"]


def test_a_pasted_pyramid_says_which_rules_it_was_given_and_offers_microsofts():
    player, rows = Player(deal=2), "\n".join(str(DEAL).splitlines()[1:8])
    player.send("paste", text=rows)
    assert player.said == "The text names no game, so it was read as Pyramid."
    player.accept("Read it as Pyramid (Microsoft)")
    assert player.view["card_entry"]["question"] == "Which card came up?"
    player = Player(deal=2)
    player.send("paste", text=f"Microsoft Pyramid\n{rows}\nTop card: 8S")
    assert (player.widget.deal.rules.name, named(player)) == ("pyramid-microsoft", "8")


def test_once_through_the_stock_and_a_restart_gives_the_exact_line():
    deal = Deal.numbered(4, "pyramid")
    player = copied(deal)
    player.ask("solve")
    assert "go through the stock once, and then restart both games" in player.said
    assert ("line_player" in player.view, "Peek" in str(player.view)) == (False, False)
    draw(player, *map(rank, deal.cards[28:-1]))
    assert player.said.endswith("so every card is known.")
    player.send("restart")
    player.ask("solve")
    assert len(player.widget.line) == len(solve(deal, shortest=True).moves)


def test_with_every_card_known_a_correction_changes_places_with_the_deduced_card():
    stock, player = [*map(rank, DEAL.start().stock)], copied()
    draw(player, stock[-1], *stock[1:-1])
    player.send("correct_card", slot=28)
    player.send("name_card", key=stock[0])
    assert (named(player), player.said[-31:]) == ("".join(stock), "So card 24 of the stock is a 4.")


def test_what_was_named_outlasts_an_undo_a_restart_and_another_cell(tmp_path):
    path = tmp_path / "game.json"
    player = copied(autosave=path)
    draw(player, "8", "7")
    player.send("undo")
    Player(deal=2, autosave=path).play("KH")
    again = copied(autosave=path)
    assert (named(again), again.moves) == ("87", "draw")
    second = Player(game=again.widget.game)
    again.send("turn")
    draw(second, "4")
    assert (named(again), again.moves) == ("874", "draw draw draw")


def test_a_suit_is_never_made_up():
    player = Player(position=Position.parse(typed_as_seen(after(DEAL.start(), "KD TC+3D"))))
    player.ask("solve")
    assert player.said.endswith("restart here, and undo as far in the other game.")
    draw(player, "8")
    assert player.said == "Drew 8♠."
    draw(player, "7")
    assert player.said == "Drew 7 (waste). Suits never matter, and are hidden from here on."


def test_a_pasted_position_asks_for_its_pass():
    player = Player(rules="pyramid")
    player.send("paste", text="9\n4 Q\n10 -- 5\nWaste: A\nStock: 3 8")
    player.accept("Pass 2")
    assert player.widget.position.pass_number == 2


@pytest.mark.parametrize("seed", [0, 3, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_any_presses_leave_a_game_that_saves_and_loads(seed, tmp_path, monkeypatch):
    monkeypatch.setattr("giza_widget.advice.adviser.ORDERS", 4)
    chance, rules = random.Random(seed), ("pyramid", "pyramid-microsoft")[seed % 2]
    player = copied(Deal.numbered(seed + 1, rules), mode=("play", "analyse")[seed // 2])
    for _ in range(110):
        view, game = player.view, player.widget.game
        removals = [move for move in game.position.legal_moves() if move.cards]
        if ranks := view.get("card_entry", {}).get("ranks"):
            player.send("name_card", key=chance.choice(ranks)[0])
        elif chance.random() < 0.3:
            press = chance.choice(["undo", "redo", "hint", "solve", "review", "correct_card"])
            player.ask(press, slot=chance.randrange(34))
        else:
            player.play(chance.choice(removals)) if removals else player.send("turn")
        assert player.view["status"]["tone"] != "fault"
        game.save(tmp_path / "game.json")
        assert Game.load(tmp_path / "game.json").position == game.position
