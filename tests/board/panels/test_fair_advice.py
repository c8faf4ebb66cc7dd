"""One adviser, which uses no unseen card until the player peeks."""

import json
import random
from dataclasses import replace
from importlib import import_module

import pytest

from giza_widget import Deal, Game, Position, hint, history, odds, review, solve
from tests.player import Player
from tests.support import after, played, sample_of, until

sampling = import_module("giza_widget.advice.odds")

DEAL = Deal.numbered(4, "pyramid")
PRESSES = "hint hint solve review copy undo redo restart explain save_picture save_page".split()  # noqa: SIM905


@pytest.fixture
def fewer_orders(monkeypatch):
    monkeypatch.setattr(sampling, "ORDERS", 4)
    monkeypatch.setattr("giza_widget.advice.adviser.ORDERS", 4)


def by_hints(deal):
    game = Game(deal)
    while game.position.status == "playing" and (move := hint(game, peek=False).move):
        game.play(move)
    return game


def to_the_end(game):
    while moves := game.position.legal_moves():
        game.play(moves[0])
    return game


def won_and_lost(rules, hidden, chance):
    """Two orders of one deal's last cards, of which only one can be won."""
    while True:
        cards = Deal.numbered(chance.randint(1, 10**6), rules).cards
        orders = [cards[:-hidden] + tuple(chance.sample(cards[-hidden:], hidden)) for _ in "ab"]
        if len({solve(Deal(order, rules)).verdict for order in orders}) == 2:
            return orders


def reviewed(game):
    player = Player(game=game)
    player.ask("review")
    return player


@pytest.mark.usefixtures("fewer_orders")
@sample_of(8)
def test_two_games_that_differ_only_in_unseen_cards_publish_the_same_views(count):
    pressed = set()
    for seed in range(count):
        chance = random.Random(seed)
        rules = "pyramid-microsoft" if seed % 3 == 1 else "pyramid"
        hidden = (12, 16, 12, 8)[seed % 4]
        orders = won_and_lost(rules, hidden, chance)
        one, other = players = [
            Player(
                deal=Deal(order, rules, has_suits=seed % 4 > 0), mode=("play", "analyse")[seed % 2]
            )
            for order in orders
        ]
        for player in players:
            player.turn_on(("seen", "tracker")[seed % 2])

        def shown(player):
            player.wait()
            return {k: v for k, v in player.view.items() if k not in ("answered", "deal_check")}

        for _ in range(50):
            position, offers = one.widget.game.position, one.offers()
            legal = position.legal_moves()
            moves = [move for move in legal if len(position.after(move).unseen) >= hidden]
            choices = [{"type": press} for press in PRESSES]
            choices += [
                request
                for label, request in offers.items()
                if not label.startswith("Peek")
                if request["type"] not in ("new_game", "daily_deal", "draw", "remove", "check")
                if request["type"] not in ("choose_game", "set_mode")
                if label in other.offers()
            ]
            if moves and chance.random() < 0.55:
                move = chance.choice([move for move in moves if move.cards] or moves)
                choices = [{"type": move.kind, "cards": [*map(str, move.cards)]}]
            request = chance.choice(choices)
            pressed.add(request["type"])
            for player in players:
                player.send(**request)
            views = [shown(player) for player in players]
            for view in views:
                view.get("download", {}).pop("sender", None)
            assert views[0] == views[1], (seed, request)
        for player in players:
            player.ask("check")
        assert one.said == other.said
        views = [shown(player) for player in players]
        assert views[0] == views[1]
    assert pressed >= {*PRESSES, "draw", "remove"}


def test_the_hint_its_reason_and_the_analysis_name_one_move():
    position = Deal.numbered(89, "pyramid").start()
    position = position.after(hint(position, peek=False).move)
    advice, player = hint(position, peek=False), Player(position=position, mode="analyse")
    player.wait()
    moves, named = player.view["chances"]["moves"], player.view["next_move"]
    (starred,) = (move for move in moves if move["is_best"])
    assert (starred["label"], starred["odds"][0]) == (
        advice.move.label,
        max(m["odds"][0] for m in moves),
    )
    assert f"{named['text']} {named['why']}" == advice.text
    for _ in range(2):
        player.ask("hint")
    assert player.said == named["text"]
    player.accept("Why this move?")
    assert player.said == named["why"]


@pytest.mark.usefixtures("fewer_orders")
def test_the_odds_come_even_if_one_order_takes_longer_than_a_redraw(monkeypatch):
    for turn in ("_FIRST_LOOK", "_REFINEMENT"):
        monkeypatch.setattr(f"giza_widget.board.panels.chances.{turn}", 0)
    player = Player(deal=DEAL, mode="analyse")
    until(lambda: player.view["chances"]["text"].startswith("From 4 shuffles"))
    player.wait()


def test_where_moves_tie_one_is_named_and_the_tie_is_explained():
    player = Player(rules="pyramid-microsoft", deal=1, mode="analyse")
    player.play(*["draw"] * 5)
    player.wait()
    moves = player.view["chances"]["moves"]
    assert [move["odds"][0] for move in moves].count(100) > 1
    assert sum(move["is_best"] for move in moves) == 1
    assert player.view["next_move"]["why"].startswith("Its odds of 100% tie with")


@pytest.mark.slow
@pytest.mark.parametrize("number", [89, 220, 665])
def test_a_game_played_by_fair_hints_has_no_mistake(number):
    game = by_hints(Deal.numbered(number, "pyramid"))
    assert review(game).mistakes == ()
    assert "you made no clear mistake" in reviewed(game).view["game_review"]["text"]


def test_a_position_that_only_the_order_loses_is_not_called_lost():
    position = after(Deal.numbered(665, "pyramid").start(), "KS TD+3C")
    player = Player(position=position, mode="analyse")
    player.ask("hint")
    assert solve(position).verdict == "unwinnable"
    assert ("Show the move" in player.offers(), "verdicts" in player.view) == (True, False)


def test_a_reason_places_no_unseen_card():
    line = ["8D+5H", "QS+AD", *["draw"] * 3, "KS", *["draw"] * 4, "9S+4D"]
    player = Player(game=played(Deal.numbered(1658, "pyramid"), line))
    player.ask("hint")
    player.accept("Why is it lost?")
    player.wait()
    shelves = []
    for step in range(len(player.view["reason"]["steps"])):
        player.send("reason_to", step=step)
        shelves += player.view["table"]["marks"]["sketch"]["shelf"] or []
    assert {place for _, place in shelves if "stock" in place} == {"stock, unseen"}


def test_peeking_lasts_for_the_game_counts_as_help_and_leads_to_a_win(tmp_path):
    player = Player(deal=DEAL, player=tmp_path)
    player.ask("solve")
    assert "line_player" not in player.view
    player.accept("Peek at the stock and solve")
    player.wait()
    assert player.view["seen_cards"]["piles"][1]["cards"] == [*map(str, DEAL.start().stock)]
    player = Player(player=tmp_path)
    while player.widget.status == "playing":
        player.ask("hint")
        player.ask("hint")
        assert "Peek" not in json.dumps(player.view)
        player.play(
            "+".join(player.view["table"]["marks"]["cards"]) or player.said.split(",")[0].strip(".")
        )
    assert (player.widget.status, history(tmp_path).rows[0]["hints"]) == ("won", True)
    player.send("go_to_deal", number="1")
    player.ask("solve")
    assert "Peek at the stock and solve" in player.offers()


def test_cards_seen_before_a_restart_are_used():
    game = played(DEAL, ["draw"] * 23)
    game.restart()
    assert (hint(game, peek=False).verdict, odds(game).exact) == ("winnable", True)
    assert hint(game.position, peek=False).verdict == "unknown"
    player = Player(game=game)
    player.ask("solve")
    assert player.view["line_player"]["title"] == "Winning line"


def test_a_copy_of_an_own_deal_leaves_out_the_unseen_cards_until_asked():
    player = Player(deal=replace(DEAL, number=None))
    player.send("copy")
    assert Position.parse(player.view["own_deal"]["text"]).unknown == 24
    player.accept("Peek at the stock and include it")
    assert Deal.parse(player.view["own_deal"]["text"]) == DEAL


@pytest.mark.usefixtures("fewer_orders")
def test_try_again_is_offered_before_any_odds_and_starts_where_the_game_could_be_won():
    game = to_the_end(
        played(Deal.numbered(1, "pyramid"), ("draw " * 6 + "QH+AH draw draw TH+3C").split())
    )
    player, views = Player(game=game), []
    player.widget.observe(lambda _: views.append(player.view), "_slice_game_review")
    player.ask("review")
    first = views[0]["game_review"]
    assert ([each["label"] for each in first["offers"]], first["bars"]) == (["Try again"], [])
    player.accept("Try again")
    assert (len(game.moves), solve(game).verdict) == (9, "winnable")
    assert player.view["seen_cards"]["piles"][1]["cards"] == [*map(str, game.position.stock)]
    player.play("TH+3C")
    player.wait()
    assert player.said == "No: 10♥ + 3♣ loses. Try another move."
    player.play(hint(game, peek=False).move)
    player.wait()
    assert player.said.startswith("Yes:")


@pytest.mark.slow
def test_review_calls_a_right_move_that_lost_bad_luck():
    line = "draw " * 6 + "QH+AH draw draw TH+3C"
    player = reviewed(to_the_end(played(Deal.numbered(1, "pyramid"), line.split())))
    shown, found = player.view["game_review"], review(player.widget.game)
    assert "It was bad luck" in shown["text"]
    assert (shown["bars"][9][2], "bad luck" in player.said) == ("luck", True)
    assert (found.losing_move_index, found.bad_luck, 9 in found.mistakes) == (9, True, False)
    assert shown["bars"][9][0] == found.odds[9].share("TH+3C")


def test_a_review_in_mid_game_judges_by_the_odds_until_the_player_peeks():
    player = reviewed(played(DEAL, ["QH+AS"]))
    text = player.view["game_review"]["text"]
    assert text.startswith("24 cards are still unseen")
    assert "Your worst mistake was move 1, Q♥ + A♠: its odds were" in text
    assert "Try again" not in player.offers()
    player.accept("Peek at the stock and review")
    player.wait()
    assert player.said.startswith(
        "Move 1, Q♥ + A♠, lost the game. It was a mistake on what you had"
    )
    assert "hindsight" not in json.dumps(player.view) + review(player.widget.game).text
    player.accept("Show why")
    assert player.view["reason"]["title"] == "Why Q♥ + A♠ loses"


def test_the_review_keeps_the_odds_that_were_worked_out_in_play(monkeypatch):
    player, sampled = Player(deal=DEAL, mode="analyse"), []
    for _ in range(2):
        player.wait()
        player.send(**player.view["next_move"]["play"]["request"])
    player.wait()
    monkeypatch.setattr(sampling, "_safe_moves", lambda *order: sampled.append(order))
    player.ask("review")
    assert ([bar[3][:4] for bar in player.view["game_review"]["bars"]], sampled) == (
        ["odds"] * 2,
        [],
    )


def test_a_review_claims_no_more_than_the_order_of_the_stock_shows():
    assert review(played(Deal.numbered(7, "pyramid"), [])).text.startswith("With its stock in this")


def test_a_loss_with_nothing_hidden_is_a_mistake():
    found = review(played(Deal.numbered(4), ["9H+4D"]))
    assert (found.bad_luck, found.mistakes, found.odds) == (False, (0,), (None,))
