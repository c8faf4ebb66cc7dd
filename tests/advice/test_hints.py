import random

import pytest

from giza_widget import Deal, Game, Rules, hint, solve, winnable_deal
from tests.support import random_rules

PEEKED = "This is hindsight: it relies on stock cards you have not seen."
ENDLESS = [Rules.named("pyramid", passes=None, stock_top=top) for top in (False, True)]


def hints_from(position):
    seen = set()
    while (advice := hint(position)).move:
        assert position not in seen, "the hints went round in a circle"
        seen.add(position)
        yield position, advice
        position = position.after(advice.move)
    assert position.is_won


@pytest.mark.parametrize("rules", ["giza", "pyramid", *ENDLESS])
@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_following_hints_wins(rules, seed):
    assert list(hints_from(winnable_deal(rules, seed=seed).start()))


def test_following_hints_wins_under_any_options():
    deals = [Deal.numbered(n, random_rules(random.Random(n), small=True)) for n in range(1, 80)]
    winnable = [deal for deal in deals if solve(deal).verdict == "winnable"]
    assert len(winnable) > 20
    assert all(list(hints_from(deal.start())) for deal in winnable)


def test_a_lost_position_has_no_hint():
    advice = hint(Deal.numbered(1))
    assert (advice.verdict, advice.move, advice.text) == (
        "unwinnable",
        None,
        "No move can win from here.",
    )


def test_a_hint_says_when_it_relies_on_unseen_cards():
    hints = list(hints_from(Deal.numbered(1, "pyramid").start()))
    assert any(PEEKED in advice.text for _, advice in hints)
    for position, advice in hints:
        is_a_choice = len(position.legal_moves()) > 1 and len(advice.move.cards) != 1
        hidden = position.pass_number == 1 and len(position.stock) > 1
        assert (PEEKED in advice.text) == (is_a_choice and hidden)
    assert not any(PEEKED in advice.text for _, advice in hints_from(Deal.numbered(2).start()))


def test_what_was_seen_is_known_when_passes_have_no_limit():
    game = Game(Deal.numbered(1, ENDLESS[0]))
    assert PEEKED in hint(game).text
    for move in ["draw"] * 24 + ["redeal"]:
        game.play(move)
    assert PEEKED not in hint(game).text
    assert hint(game.position) == hint(game)
