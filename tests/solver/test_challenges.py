import random
from functools import partial

import pytest

from giza_widget import Deal, GizaError, Rules, best_line, solve
from tests.support import after, random_line, sample_of, vectors


def reachable(start):
    seen, unread = {start}, [start]
    while unread:
        here = unread.pop()
        unread += (onward := {*map(here.after, here.legal_moves())} - seen)
        seen |= onward
    return seen


def gone_of(value, position):
    return 4 - sum(card.value == value for card in position.cards_in(-1))


def small_position(seed):
    """Few enough cards to try every line: a small deck, or the end of a game with kings."""
    chance = random.Random(seed)
    options = {"goal": chance.choice(["pyramid", "pyramid", "all"]), "overlap": seed % 3 == 0}
    if name := "pyramid" * (seed % 4 > 0):
        options |= {"passes": chance.choice([1, 2, 3, None]), "stock_top": chance.random() < 0.6}
    if seed % 2:
        facts = chance.choice([[(4, 9), (5, 8)], [(5, 5), (3, 7)], [(5, 5), (3, 7), (4, 6)]])
        options |= {"facts": facts, "target": sum(facts[0]), "rows": chance.choice([3, 4])}
    position = Deal.numbered(seed, Rules.named(name or "giza", **options)).start()
    for move in solve(position).moves or random_line(position, seed):
        if position.remaining.bit_count() <= 18 or position.goal_size - position.cleared <= 4:
            break
        position = position.after(move)
    return position


@sample_of(120)
def test_each_aim_gets_the_best_of_all_lines(count):
    for position in map(small_position, range(1, count + 1)):
        ends = reachable(position)
        found = best_line(position, aim="score")
        assert (found.end.score, found.optimal) == (max(end.score for end in ends), True)
        for value in {card.value for card in position.cards_in(-1)[:3]}:
            most = max(gone_of(value, end) for end in ends)
            assert gone_of(value, best_line(position, aim=value).end) == most


def depths(start):
    """The fewest moves to each position."""
    found, frontier = {start: 0}, [start]
    for here in frontier:
        for onward in map(here.after, here.legal_moves()):
            if onward not in found:
                found[onward] = found[here] + 1
                frontier.append(onward)
    return found


@sample_of(120)
def test_a_goal_gets_the_shortest_line_that_meets_it_or_comes_nearest(count):
    for seed in range(1, count + 1):
        position, chance = small_position(seed), random.Random(seed)
        ends, value = depths(position), chance.choice(position.cards_in(-1)).value
        for aim, goal, gain_at in (
            ("score", chance.choice([5, 12, 20, 160, 420, 770, 2000]), lambda end: end.score),
            (value, chance.randint(1, 4), partial(gone_of, value)),
        ):
            gains = {end: min(goal, gain_at(end) - gain_at(position)) for end in ends}
            most = max(gains.values())
            fewest = min(ends[end] for end in ends if gains[end] == most)
            found = best_line(position, aim=aim, goal=goal)
            assert (gains[found.end], len(found.moves), found.optimal) == (most, fewest, True)


def test_the_score_is_five_a_removal_and_a_bonus_a_row():
    deal = Deal.numbered(2)
    assert (deal.start().score, after(deal.start(), "KH 8C+5D").score) == (0, 10)
    assert solve(deal).end.score == 1290
    short = Deal.numbered(188, Rules.named(rows=3, facts=[(4, 9), (5, 8)]))
    assert solve(short).end.score == 8 * 5 + 500 + 250 + 150


def test_the_best_score_holds_the_last_pyramid_card_back():
    deal = Deal.numbered(1, "pyramid-microsoft")
    best = best_line(deal, aim="score")
    assert best.end.is_won
    assert best.end.score > solve(deal).end.score
    assert best.text == f"The best line scores {best.end.score:,}, and wins."


@pytest.mark.parametrize("aim", ["A", "a", 1, "1", "ace", " Aces "])
def test_a_rank_is_read_however_it_is_named(aim):
    assert (
        best_line(Deal.numbered(2), aim=aim).text == "The best line removes 4 of 4 aces, and wins."
    )


def test_a_line_for_a_rank_goes_on_to_win_if_it_can():
    assert best_line(Deal.numbered(1, "pyramid-microsoft"), aim="A").end.is_won


@pytest.mark.parametrize(("aim", "cause"), [("points", "aim is"), (14, "aim is"), ("K", "no king")])
def test_an_aim_that_is_none_is_refused(aim, cause):
    with pytest.raises(GizaError, match=cause):
        best_line(Deal.numbered(2, Rules.named(target=10)), aim=aim)


@pytest.mark.slow
def test_the_challenges_agree_with_an_exhaustive_search():
    for case in vectors("challenges.jsonl"):
        deal = Deal.numbered(case["number"], case["rules"])
        best, most = (best_line(deal, aim=aim, time_limit=None) for aim in ("score", case["value"]))
        assert best.end.score == case["best_score"], case
        assert gone_of(case["value"], most.end) == case["most_of_value"], case
