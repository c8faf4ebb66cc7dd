import pickle
from itertools import takewhile

import pytest

from giza_widget import Deal, Game, GizaError, Rules, explain, review, solve
from giza_widget.advice.adviser import Adviser
from giza_widget.advice.reviews import reviewing
from tests.support import LOST_GAME, after, played, random_line, vectors, winning_line


@pytest.mark.slow
def test_games_lost_elsewhere():
    for case in vectors("lost_games.jsonl"):
        found = review(played(Deal.numbered(case["number"], case["rules"]), case["moves"]))
        assert (found.start_verdict, found.complete) == ("winnable", True)
        assert found.losing_move_index == case["losing_move_index"]


@pytest.mark.parametrize(("rules", "number"), [("giza", 2), ("giza", 4), ("pyramid", 1)])
def test_every_move_is_marked_as_its_alternatives_deserve(rules, number):
    deal = Deal.numbered(number, rules)
    line = random_line(deal.start(), seed=3)
    found, position = review(played(deal, line)), deal.start()
    assert found.losing_move_index is not None
    for index, (move, reviewed) in enumerate(zip(line, found.moves, strict=True)):
        legal = position.legal_moves()
        safe = [other for other in legal if solve(position.after(other)).verdict == "winnable"]
        mark = "??" if index == found.losing_move_index else "!" if safe == [move] != legal else ""
        assert (list(reviewed.safe), reviewed.choices, reviewed.mark) == (safe, len(legal), mark)
        position = position.after(move)


@pytest.mark.slow
def test_a_mistake_is_hindsight_only_if_the_unseen_stock_made_it_one():
    kinds = set()
    for number in range(1, 40):
        deal = Deal.numbered(number, "pyramid")
        game = Game(deal)
        while len(game.moves) < 22:
            game.play(game.position.legal_moves()[0])
        found, line = review(game), game.moves
        if found.losing_move_index is not None:
            lost = after(deal.start(), line[: found.losing_move_index + 1])
            kinds.add(on_the_stock := not explain(lost).facts)
            assert found.moves[found.losing_move_index].hindsight == on_the_stock
            assert ("hindsight" in found.text) == (on_the_stock and found.bad_luck)
    assert kinds == {True, False}


def test_a_losing_redeal_is_no_hindsight_since_every_card_has_been_seen():
    line = (
        "KH draw 9D+4S KS KD draw draw draw draw TC+3S draw draw 8H+5D draw draw QS+AC QD+AD TS+3H "
        "draw draw draw draw 9H+4C draw draw draw 7S+6S draw draw draw KC draw 7C+6D "
        "draw draw draw draw redeal"
    )
    found = review(played(Deal.numbered(6, "pyramid"), line.split()))
    assert found.text == "Move 38, redeal, lost the game. You could have won with Q♣ + A♥."


def test_a_review_brings_the_reason_for_the_move_that_it_names():
    game = played(Deal.numbered(7), LOST_GAME)
    found = review(game)
    assert found.reason == explain(after(game.start, LOST_GAME[:4]), move="JS+2S")
    assert "takes the J♠ that 2♥ needs" in found._repr_html_()
    assert review(played(Deal.numbered(7), LOST_GAME[:4])).reason is None


def test_a_win_has_no_mistake():
    deal = Deal.numbered(1, "pyramid")
    found = review(played(deal, winning_line(deal)))
    assert found.losing_move_index is None
    assert found.text == "No mistake cost the game: every move kept the win."


def test_a_deal_that_was_never_winnable_blames_no_move():
    deal = Deal.numbered(1)
    found = review(played(deal, random_line(deal.start(), 1)))
    assert (found.start_verdict, found.losing_move_index, found.complete) == (
        "unwinnable",
        None,
        True,
    )


def test_an_unfinished_review_never_says_no_mistake():
    deal = Deal.numbered(2)
    game = played(deal, random_line(deal.start(), 3))
    unfinished = takewhile(
        lambda found: not found.complete, reviewing(game.tree.here.path(), Adviser())
    )
    for found in [review(game, time_limit=0), *unfinished]:
        assert (found.complete, found.text[:26]) == (False, "The review ran out of time")


def test_the_review_of_a_long_game_can_be_sent_to_another_process():
    deal = Deal.numbered(1, Rules.named("pyramid", passes=None))
    found = review(played(deal, (["draw"] * 24 + ["redeal"]) * 20))
    assert pickle.loads(pickle.dumps(found)).text == found.text


def test_only_games_are_reviewed():
    with pytest.raises(GizaError, match="takes a Game"):
        review(Deal.numbered(1))
