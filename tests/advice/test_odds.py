import math
import random
from itertools import permutations

import pytest

from giza_widget import (
    Deal,
    Game,
    GizaError,
    IllegalMove,
    InvalidSetting,
    Position,
    Rules,
    Table,
    explain,
    hint,
    odds,
    review,
    solve,
    strategies,
)
from giza_widget.advice.shortlist import shortlist
from tests.plain_search import plain_search
from tests.support import EXAMPLES, after, random_rules, tiny_rules, vectors


def with_unseen(position, order):
    cards = list(position.deal.cards)
    for old, new in zip(position.unseen, order, strict=True):
        cards[position.deal.cards.index(old)] = new
    deal = Deal(cards, position.rules)
    return Position(deal, position.remaining, position.next_slot, position.pass_number)


def shuffled_behind(position, seed):
    return with_unseen(position, random.Random(seed).sample(position.unseen, len(position.unseen)))


def with_few_unseen(rules, seed, unseen):
    """A position of a careless game, or None if that ends too soon."""
    position, choose = Deal.numbered(seed + 1, rules).start(), random.Random(seed).choice
    while len(position.unseen) > unseen and (moves := position.legal_moves()):
        position = position.after(choose([move for move in moves if move.cards] or moves))
    return position if position.legal_moves() and len(position.unseen) > 1 else None


def test_odds_counted_elsewhere():
    for case in vectors("odds.jsonl"):
        found = odds(after(Deal.numbered(case["number"], case["rules"]).start(), case["moves"]))
        assert (found.exact, found.orders) == (True, case["orders"])
        counts = {str(move): round(found.share(move) * found.orders) for move in found.moves}
        assert counts == case["winnable_after"]


def can_win(position, move):
    is_legal = move in position.legal_moves()
    return is_legal and plain_search(position.after(move)).fewest_moves is not None


def test_odds_are_exact_under_any_options():
    between = 0
    for seed in range(4 * EXAMPLES):
        if position := with_few_unseen(tiny_rules(seed), seed, unseen=3):
            found = odds(position)
            orders = [with_unseen(position, order) for order in permutations(position.unseen)]
            assert (found.exact, found.orders) == (True, len(orders))
            for move in position.legal_moves():
                share = sum(can_win(each, move) for each in orders) / len(orders)
                assert (found.share(move), found.interval(move)) == (share, (share, share))
                between += 0 < share < 1
    assert between > 5


@pytest.mark.parametrize("rules", ["pyramid", "pyramid-microsoft", "pyramid-traditional"])
def test_where_there_are_too_many_pairings_to_try_the_solver_settles_the_rest(rules, monkeypatch):
    monkeypatch.setattr("giza_widget.solver.portfolio.WIDTH", 2)
    winnable = (n for n in range(1, 99) if solve(Deal.numbered(n, rules)).verdict == "winnable")
    position = Deal.numbered(next(winnable), rules).start()
    for move in solve(position).moves:
        if len(position.unseen) > 4:
            position = position.after(move)
    found = odds(position)
    orders = [with_unseen(position, order) for order in permutations(position.unseen)]
    for move in found.moves:
        wins = sum(solve(each.after(move)).verdict == "winnable" for each in orders)
        assert found.share(move) == wins / len(orders)


def test_sampled_odds_are_repeatable_narrow_as_they_run_and_hold_the_true_share():
    position = after(Deal.numbered(4, "pyramid").start(), "draw")
    few, more, other = (odds(position, orders=n, seed=s) for n, s in ((25, 0), (100, 0), (25, 1)))
    assert few == odds(position, orders=25) != other
    assert (few.orders, few.exact, more.best) == (25, False, max(more.moves, key=more.share))
    for move in more.moves:
        (low, high), (lower, higher) = more.interval(move), few.interval(move)
        assert low <= more.share(move) <= high
        assert high - low < higher - lower

    position = with_few_unseen("pyramid", 14, unseen=6)
    whole, part = odds(position, orders=10**6), odds(position, orders=150)
    assert (whole.exact, whole.orders, part.exact) == (True, 720, False)
    for move in whole.moves:
        assert part.interval(move)[0] <= whole.share(move) <= part.interval(move)[1]


def test_with_nothing_hidden_each_move_wins_or_loses():
    found = odds(Deal.numbered(4))
    assert (found.exact, found.share("9H+4D"), found.share("4s 9h")) == (True, 0, 1)


def test_with_no_time_there_are_no_odds_yet_and_a_finished_game_has_no_best_move():
    found = odds(Deal.numbered(4, "pyramid"), time_limit=0)
    assert (math.isnan(found.share("draw")), found.interval("draw")) == (True, (0, 1))
    assert found.best is None
    deal = Deal.numbered(1, "pyramid")
    assert odds(after(deal.start(), solve(deal).moves)).best is None


def test_bad_input_is_refused_with_its_cause():
    deal = Deal.numbered(4, "pyramid")
    with pytest.raises(InvalidSetting, match="orders must be a whole number"):
        odds(deal, orders=0)
    with pytest.raises(InvalidSetting, match="seed must be a whole number"):
        odds(deal, seed="one")
    with pytest.raises(IllegalMove, match="is covered by"):
        odds(deal, orders=1).share("KS")
    with pytest.raises(InvalidSetting, match="random must be a generator"):
        Table(deal, random=3)
    with pytest.raises(GizaError, match="coach takes a Table"):
        strategies.coach(deal)
    with pytest.raises(GizaError, match="no move to choose from"):
        strategies.coach(Table(after(deal.start(), solve(deal).moves)))


def test_nothing_fair_changes_when_the_hidden_cards_are_reordered():
    def all_that_is_fair(position):
        found, table = odds(position, orders=6), Table(position, random=random.Random(1))
        sample = table.sample()
        seen = sample.deal.cards, sample.deal.number, strategies.coach(table)
        reasons = [explain(position, move=move, peek=False) for move in (None, *found.moves[:1])]
        return found, hint(position, peek=False), seen, reasons, reasons[0]._repr_html_()

    tried = 0
    for seed in range(EXAMPLES // 3):
        position = with_few_unseen(random_rules(random.Random(seed)), seed, unseen=8 + seed % 14)
        other = position and shuffled_behind(position, seed)
        if position and other.legal_moves() == position.legal_moves():
            assert all_that_is_fair(other) == all_that_is_fair(position)
            tried += 1
    assert tried > 10


def test_a_sample_fits_all_that_has_been_seen():
    position = after(Deal.numbered(617, "pyramid-microsoft").start(), "KD draw draw")
    table = Table(position)
    one, other = table.sample(), table.sample()
    assert (one.waste, one.free_cards, one.cleared) == (position.waste, position.free_cards, 1)
    assert sorted(one.stock) == sorted(position.stock)
    assert len({one.stock, other.stock, position.stock}) == 3


@pytest.mark.slow
def test_a_hint_prefers_the_fair_move_and_says_when_that_loses():
    owned_up = 0
    for number in (1, 4):
        position = Deal.numbered(number, "pyramid").start()
        while len(position.unseen) > 12:
            peeking, fair = hint(position), hint(position, peek=False)
            fair_wins = solve(position.after(fair.move)).verdict == "winnable"
            assert (fair.verdict, "hindsight" in fair.text) == ("unknown", False)
            assert (peeking.move == fair.move) == fair_wins or len(fair.move.cards) == 1
            assert ("A fair player would choose" in peeking.text) == (not fair_wins)
            owned_up += not fair_wins
            position = position.after(peeking.move)
    assert owned_up


def test_the_coach_plays_legally_under_any_options_and_wins_what_hides_nothing():
    for seed in range(EXAMPLES // 2):
        game = Game(Deal.numbered(seed + 1, random_rules(random.Random(seed), small=True)))
        known_win = False
        while game.position.status == "playing" and len(game.moves) < 150:
            known_win |= len(game.position.unseen) < 2 and solve(game).verdict == "winnable"
            game.play(strategies.coach(Table(game.position)))
        assert game.position.is_won or not known_win


def test_the_coach_never_passes_over_the_only_moves_that_win():
    skipped = 0
    for seed in range(EXAMPLES // 3):
        rules = Rules.named("pyramid", stock_top=seed % 2 == 1, overlap=seed % 3 == 0)
        position = Deal.numbered(seed + 1, rules).start()
        for move in solve(position).moves:
            if position.unseen and len(legal := position.legal_moves()) > 1:
                weighed = shortlist(position.veiled())
                after_each = (solve(position.after(each)).verdict for each in weighed)
                assert move in weighed or "winnable" in after_each
                skipped += len(weighed) < len(legal)
            position = position.after(move)
    assert skipped > 100


def test_the_coach_sees_a_pair_that_frees_the_wastes_partner_by_way_of_another():
    position = after(
        Deal.numbered(1, "pyramid").start(), "draw " * 6 + "QH+AH draw draw draw 8H+5C"
    )
    assert str(strategies.coach(Table(position))) == "TS+3C"


def test_the_hint_has_the_best_odds_and_its_games_have_no_mistake_under_any_options():
    choices = 0
    for seed in range(5 * EXAMPLES):
        if not (position := with_few_unseen(tiny_rules(seed), seed, unseen=4)):
            continue
        game = Game(position)
        while len(game.position.unseen) > 1 and (move := hint(game, peek=False).move):
            found = odds(game)
            assert (move, found.share(move)) == (found.best, max(map(found.share, found.moves)))
            choices += len({*map(found.share, found.moves)}) > 1
            game.play(move)
        assert review(game).mistakes == ()
    assert choices > 10
