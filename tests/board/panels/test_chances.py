import json

import pytest

from giza_widget import Deal, odds, review
from tests.advice.test_odds import shuffled_behind
from tests.player import Player
from tests.support import after, played

DEAL = Deal.numbered(4, "pyramid")


@pytest.fixture(autouse=True)
def fewer_orders(monkeypatch):
    monkeypatch.setattr("giza_widget.board.panels.chances.ORDERS", 60)


def test_analysis_shows_odds_and_peeks_only_when_asked():
    player = Player(deal=DEAL, mode="analyse")
    player.wait()
    found = odds(DEAL, orders=60)
    assert "verdicts" not in player.view
    assert player.view["chances"]["text"] == "From 60 shuffles of the 24 unseen cards."
    assert "upper bound" in player.view["chances"]["meaning"]
    assert {move["label"]: move["odds"][0] for move in player.view["chances"]["moves"]} == {
        move.label: round(100 * found.share(move)) for move in found.moves
    }
    player.ask("set_peeking", value=True)
    assert ("chances" in player.view, player.view["verdicts"]["peeks"]) == (False, True)
    player.send("new_game")  # The odds of a random deal may take long, and are not needed.
    assert ("chances" in player.view, "verdicts" in player.view) == (True, False)


def test_the_view_is_the_same_whatever_the_order_of_the_unseen_cards():
    def views(position):
        player = Player(position=position, mode="analyse")
        player.turn_on("fair")
        for asked in ("redo", "hint", "hint"):
            player.ask(asked)
            yield {name: shown for name, shown in player.view.items() if name != "answered"}

    position = after(DEAL.start(), "draw draw")
    assert [*views(shuffled_behind(position, 1))] == [*views(shuffled_behind(position, 2))]


def test_a_fair_hint_gives_the_odds_as_its_reason():
    player = Player(deal=DEAL)
    player.turn_on("fair")
    for _ in range(3):
        player.ask("hint")
    assert player.said.startswith("The odds that the game can still be won are")
    assert "hindsight" not in json.dumps(player.view)


def reviewed(number, line):
    player = Player(game=played(Deal.numbered(number, "pyramid"), line.split()))
    player.ask("review")
    return player


@pytest.mark.slow
def test_review_calls_a_right_move_that_lost_bad_luck():
    player = reviewed(1, "draw " * 6 + "QH+AH draw draw TH+3C")
    shown = player.view["game_review"]
    assert "It was bad luck" in shown["text"]
    assert "no clear mistake" in shown["text"]
    assert (shown["bars"][9][2], shown["offers"], "bad luck" in player.said) == ("luck", [], True)
    found = review(player.widget.game)
    assert (found.losing_move_index, found.bad_luck, found.mistakes) == (9, True, ())
    assert shown["bars"][9][0] == odds(found.reason.position).share("TH+3C")


@pytest.mark.slow
def test_try_again_goes_to_the_worst_mistake_and_judges_by_the_odds(monkeypatch):
    monkeypatch.setattr("giza_widget.board.panels.chances.ORDERS", 200)
    line = "KH 7D+6S 8C+5C draw TC+3C draw draw draw 9C+4D"
    player = reviewed(24, line)
    assert "Your worst mistake was move 5, 10♣ + 3♣" in player.view["game_review"]["text"]
    assert [bar[2] for bar in player.view["game_review"]["bars"]][4::4] == ["?", "??"]
    assert player.view["move_tree"]["line"][5][2] == "?"
    before = after(Deal.numbered(24, "pyramid").start(), line.split()[:4])
    assert player.view["game_review"]["bars"][4][0] == odds(before).share("TC+3C")
    player.accept("Try again")
    player.wait()
    assert (player.moves.split(), "chances" in player.view) == (line.split()[:4], False)
    player.play("TC+3C")
    assert player.said.startswith("No: 10♣ + 3♣ has odds of")
    player.play("draw")
    assert player.said.startswith("Yes: a draw has odds of")
    player.wait()
    assert all(move["odds"] for move in player.view["chances"]["moves"])


def test_a_review_in_mid_game_shows_no_unseen_card_until_asked():
    player = reviewed(4, "QH+AS")
    assert player.said == (
        "Move 1, Q♥ + A♠, lost the game. This is hindsight: it relies on stock cards you had not"
        " seen. It was a mistake by the odds."
    )
    assert ("reason" in player.view, player.view["table"]["marks"]) == (False, None)
    player.accept("Show why, with the unseen cards")
    assert player.view["reason"]["title"] == "Why Q♥ + A♠ loses"


def test_a_review_claims_no_more_than_the_order_of_the_stock_shows():
    assert review(played(Deal.numbered(7, "pyramid"), [])).text.startswith("With its stock in this")


def test_a_loss_with_nothing_hidden_is_a_mistake():
    found = review(played(Deal.numbered(4), ["9H+4D"]))
    assert (found.bad_luck, found.mistakes, found.odds) == (False, (0,), (None,))
