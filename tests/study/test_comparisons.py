import pickle
import random
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from giza_widget import (
    Deal,
    GizaError,
    GizaWidget,
    Rules,
    Table,
    compare,
    review,
    solve,
    strategies,
)
from tests.support import after, random_rules, rigged

DEALS = range(1, 61)


def choices(strategy, position):
    tables = (Table(position, random=random.Random(seed)) for seed in range(60))
    return {str(strategy(table)) for table in tables}


@pytest.fixture(scope="module")
def result():
    return compare(
        [strategies.random, strategies.combined, strategies.plan_ahead],
        "giza",
        DEALS,
        progress=False,
    )


def test_a_table_is_the_same_whatever_the_order_of_the_unseen_cards():
    deal = Deal.numbered(1, "pyramid")
    shuffled = Deal(deal.cards[:31] + deal.cards[:30:-1], deal.rules)
    one, other = (Table(after(each.start(), ["draw"] * 3)) for each in (deal, shuffled))
    assert vars(one) | {"random": 0} == vars(other) | {"random": 0}
    assert list(one.unseen) == list(other.unseen)
    assert (one.stock, one.position) == ((None,) * 21, None)
    assert b"Deal" not in pickle.dumps(one)


@pytest.mark.parametrize(
    ("strategy", "expected"),
    [
        (strategies.random, {"KS", "9H+4C", "9H+4D", "8C+5C"}),
        (strategies.kings_first, {"KS"}),
        (strategies.clear_evenly, {"9H+4C", "9H+4D"}),
        (strategies.spare_the_columns, {"9H+4C"}),
        (strategies.uncover_most, {"8C+5C"}),
        (strategies.partner_covering_more, {"KS", "9H+4C", "8C+5C"}),
    ],
)
def test_each_strategy_follows_its_advice(strategy, expected):
    base = dict(zip(range(21, 28), ["9H", "2C", "2D", "4C", "2H", "2S", "3C"], strict=True))
    fronts = dict(
        zip(range(30, 52, 3), ["KS", "4D", "8C", "5C", "3D", "3H", "3S", "AC"], strict=True)
    )
    assert choices(strategy, rigged("giza", base | fronts).start()) == expected


def test_counting_the_pairs_avoids_leaving_a_card_without_a_partner():
    # The apex covers nothing but is covered by every pyramid card, so it needs 4D from its column.
    cards = {0: "9C", 21: "9H", 22: "4C", 1: "4H", 2: "4S", 30: "4D"}
    start = rigged("giza", cards).start()
    assert "9H+4D" in choices(strategies.random, start) - choices(strategies.count_the_pairs, start)


def test_every_strategy_plays_legally_under_any_options():
    for seed in range(25):
        rules = random_rules(random.Random(seed), small=True)
        found = compare(strategies.ALL, rules, [1, 2], progress=False)
        winnable = sum(
            solve(Deal.numbered(number, rules)).verdict == "winnable" for number in (1, 2)
        )
        assert all(found.wins(strategy) <= winnable for strategy in strategies.ALL)


def test_rates_and_paired_differences(result):
    winnable = sum(solve(Deal.numbered(number)).verdict == "winnable" for number in DEALS)
    gain, (low, high) = result.difference("plan_ahead")
    assert (result.wins("plan_ahead"), gain) == (
        winnable,
        result.rate("plan_ahead") - result.rate("random"),
    )
    assert 0 < low < gain < high
    assert result.to_pandas().wins["plan_ahead"] == winnable
    assert "Against random" in result._repr_html_()


def test_any_game_is_played_again_exactly_and_opens_on_the_board(result):
    won = [
        GizaWidget(game=result.game(strategies.combined, number)).status == "won"
        for number in DEALS
    ]
    assert 0 < sum(won) == result.wins(strategies.combined)


def test_a_seed_fixes_the_games_however_they_are_run(result):
    with ThreadPoolExecutor(2) as threads:
        again = compare(result.strategies.values(), "giza", DEALS, executor=threads, progress=False)
    other = compare([strategies.random], "giza", DEALS, seed=1, progress=False)
    assert again._won == result._won
    assert other.game("random", 2).moves != result.game("random", 2).moves


def test_a_strategy_may_use_the_random_module():
    found = compare([lambda table: random.choice(table.legal_moves())], deals=[2], progress=False)
    state = random.getstate()
    assert found.game("<lambda>", 2).moves == found.game("<lambda>", 2).moves
    assert random.getstate() == state


def test_a_deal_where_taking_the_pair_loses():
    found = compare([strategies.pair_before_drawing], "pyramid", DEALS, progress=False)
    mistake = review(found.counterexample(strategies.pair_before_drawing))
    assert [move.kind for move in mistake.moves[mistake.losing_move_index].safe] == ["draw"]


def test_perfect_play_has_no_counterexample(result):
    assert result.counterexample(strategies.plan_ahead) is None


def test_a_strategy_that_only_draws_gives_up():
    endless = Rules.named("pyramid", passes=None)
    assert (
        compare([lambda table: table.legal_moves()[-1]], endless, [1], progress=False).wins(
            "<lambda>"
        )
        == 0
    )


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ([lambda table: "draw"], "on move 1 of deal 1: Giza has no stock"),
        ([lambda table: None], "None is not a move"),
        (strategies.random, "a list of functions"),
    ],
)
def test_a_students_mistakes_are_explained(given, cause):
    with pytest.raises(GizaError, match=cause):
        compare(given, deals=[1], progress=False)


def test_a_table_takes_cards_and_moves_as_text():
    table = Table(Deal.numbered(2).start())
    assert (table.row("7s"), table.covers("9♦"), table.frees("8C+5D"), table.frees("draw")) == (
        1,
        1,
        2,
        0,
    )
    with pytest.raises(GizaError, match="Expected one card"):
        table.covers(table.legal_moves()[0])


def test_a_fault_in_a_strategy_names_the_deal():
    with pytest.raises(ZeroDivisionError) as fault:
        compare([lambda table: 1 / 0], deals=[7], progress=False)
    assert fault.value.__notes__ == ["In <lambda>, on move 1 of deal 7."]


def test_a_strategy_that_has_changed_cannot_pass_for_its_old_games():
    plays = [strategies.plan_ahead]
    found = compare([lambda table: plays[0](table)], deals=[2], progress=False)
    plays[0] = strategies.random
    with pytest.raises(GizaError, match="no longer plays deal 2"):
        found.game("<lambda>", 2)


def test_the_random_module_is_repeatable_on_threads():
    def dithering(table):
        time.sleep(0)  # lets another thread in
        return random.choice(table.legal_moves())

    rules, deals = Rules.named(rows=3, facts=[(4, 9), (5, 8)]), range(1, 201)
    with ThreadPoolExecutor(4) as threads:
        together = compare([dithering], rules, deals, executor=threads, progress=False)
    assert together._won == compare([dithering], rules, deals, progress=False)._won
