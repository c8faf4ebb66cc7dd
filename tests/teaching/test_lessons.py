import re
from dataclasses import replace
from itertools import combinations

import pytest

from giza_widget import Card, Deal, GizaError, GizaWidget, Lesson, Rules, solve, worksheet
from giza_widget.deals.careless import any_pair, careless_wins
from giza_widget.engine.rules import facts_of
from giza_widget.support.paths import read_resource
from giza_widget.teaching import patterns
from giza_widget.teaching.lesson import LADDER, Level
from giza_widget.teaching.practice import practice_deal
from tests.children import solved


def seeded(level, game="giza"):
    return level._replace(lesson=replace(level.lesson, seed=1, game=game))


@pytest.mark.parametrize("game", ["giza", "pyramid"])
@pytest.mark.parametrize("level", LADDER, ids=lambda level: level.name)
def test_every_practice_deal_is_winnable(level, game):
    for number in range(2):
        assert solve(practice_deal(seeded(level, game), {}, number)).verdict == "winnable"


def can_be_lost(start):
    seen, unvisited = {start}, [start]
    while unvisited:
        if (position := unvisited.pop()).is_stuck:
            return True
        onward = {position.after(move) for move in position.legal_moves()} - seen
        seen |= onward
        unvisited += onward
    return False


@pytest.mark.parametrize("overlap", [False, True])
@pytest.mark.parametrize(
    "facts",
    [[(6, 7)], [(1, 12), (4, 9)], [(2, 11), (5, 8), (6, 7)], [(5, 5), (3, 7)], facts_of(10)[2:]],
    ids=str,
)
def test_right_pairs_always_finish_a_deal_of_up_to_three_facts(facts, overlap):
    values = {value for fact in facts for value in fact}
    for rows in (rows for rows in range(3, 8) if rows * (rows + 1) // 2 <= 4 * len(values)):
        lesson = Lesson(facts=facts, rows=rows, game=Rules.named(overlap=overlap), seed=rows)
        deal = practice_deal(Level.of(lesson), {facts[0]: 1})
        assert ({card.value for card in deal.cards}, deal.rules.rows) == (values, rows)
        assert not can_be_lost(deal.start())


@pytest.mark.slow
def test_every_pattern_is_as_easy_as_it_should_be():
    for table, pattern in (line.split(": ") for line in read_resource(patterns.FILE).splitlines()):
        size, rows = int(table.split()[0]), int(table.split()[2])
        facts = facts_of(10)[-(size // 8 + 1) :] if "5" in pattern else facts_of(13)[: size // 8]
        rules = Rules.named(rows=rows, target=sum(facts[0]), facts=facts if size < 52 else None)
        rules = Rules.named(rules, overlap="overlap" in table)
        values = {letter: value for value, letter in patterns._letters(rules).items()}
        suits = {letter: iter("CDHS") for letter in values}
        deal = Deal(tuple(Card(values[it], next(suits[it])) for it in pattern), rules)
        # The full game's share is sampled, so it may stray three points from what was searched for.
        least, most = {32: (0.62, 0.8), 52: (0.33, 0.58)}.get(size, (1, 1))
        assert least <= careless_wins(deal, any_pair, 1000 if size == 52 else None).share <= most


def test_overlap_is_added_only_where_every_deal_could_be_lost_without_it():
    plain = Rules.named(rows=3, facts=[(6, 7)])
    for slots in combinations(range(8), 4):
        sixes, sevens = iter(plain.deck[:4]), iter(plain.deck[4:])
        cards = tuple(next(sixes if slot in slots else sevens) for slot in range(8))
        assert can_be_lost(Deal(cards, plain).start())
    assert not any(practice_deal(seeded(level), {}).rules.overlap for level in LADDER)


@pytest.mark.parametrize("level", LADDER, ids=lambda level: level.name)
def test_deals_are_varied_and_need_no_search(level, monkeypatch):
    monkeypatch.setattr("giza_widget.teaching.practice.solve", None)
    deals = [practice_deal(seeded(level), {}, number) for number in range(100)]
    assert len({tuple(card.value for card in deal.cards) for deal in deals}) > 90


def test_the_last_two_levels_get_harder_by_steps():
    wins = [careless_wins(practice_deal(seeded(it), {}), any_pair, 300).share for it in LADDER[4:]]
    assert wins[0] == 1 > 0.85 > wins[1] > wins[2] > 0.3


@pytest.mark.parametrize("level", LADDER, ids=lambda level: level.name)
def test_no_deal_can_be_finished_by_pairing_the_largest_card_with_the_smallest(level):
    def can_be_finished(position):
        values = [it.value for it in position.free_cards if it.value < position.rules.target]
        by_size = ({min(values, default=0), max(values, default=0)}, {13})
        moves = (it for it in position.legal_moves() if {c.value for c in it.cards} in by_size)
        return position.is_won or any(can_be_finished(position.after(move)) for move in moves)

    assert not any(can_be_finished(practice_deal(seeded(level), {}, n).start()) for n in range(40))


def test_a_seed_gives_a_whole_class_the_same_deals():
    lesson = Lesson(facts=[(9, 4), (5, 8)], rows=4, seed=7)
    one, other = GizaWidget(lesson=lesson), GizaWidget(lesson=lesson)
    first = one.deal
    assert (first, {card.value for card in first.cards}, first.rules.rows) == (
        other.deal,
        {4, 5, 8, 9},
        4,
    )
    one.new_game()
    other.new_game()
    assert one.deal == other.deal != first


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"facts": [(4, 8)]}, "not a pair that makes 13"),
        ({"facts": [(4, 6), (4, 9)]}, "not a pair that makes 10"),
        ({"facts": [(4, 9)], "rows": 5}, "this deck has only 8"),
        ({"rows": 9}, "from 3 to 7"),
        ({"game": "snap"}, "No game is called"),
        ({"help": ["answer"]}, "prompt, picture, number and card"),
        ({"seed": "7"}, "whole number"),
        ({"language": "klingon"}, "en, de, es or fr"),
        ({"speak": "yes"}, "True or False"),
        ({"timer": 60}, "True or False"),
    ],
)
def test_impossible_lessons(options, cause):
    with pytest.raises(GizaError, match=cause):
        Lesson(**options)


@pytest.mark.parametrize(
    "lesson", [Lesson(seed=1), Lesson(facts=[(5, 5), (4, 6)], game="pyramid", seed=2)]
)
def test_the_answer_key_answers_the_sheet(lesson):
    html = worksheet(lesson).html
    sheet, key = html.split("Answer key")
    sums = re.findall(r"<li>([\d +=−]*)<b>(\d+)</b>([\d +=]*)</li>", key)
    asked = re.findall(r'<li>([\d +=−]*)<span class="blank"></span>([\d +=]*)(?:</li>|<svg)', sheet)
    assert [(before, after) for before, _, after in sums] == asked
    assert len(sums) >= 15
    assert len(set(sums[:12])) == 12
    assert all(solved(f"{before}?{after}")[0] == int(value) for before, value, after in sums)
    forms = {re.sub(r"\d+", "n", f"{before}?{after}") for before, after in asked}
    assert forms == {"n + ? = n", "? + n = n", "n − n = ?", "n + n = ?"}
    totals = {int(value) for before, value, after in sums if "+" in before and not after}
    assert totals > {lesson.target}
    assert {int(a) + int(b) for a, b in re.findall(r"\((\d+) \+ (\d+)\)", key)} == {lesson.target}
    assert not re.search("src=|href=|<script", html)
    assert html == worksheet(lesson).html


def test_a_level_that_cannot_be_won_says_why_before_any_search(monkeypatch):
    monkeypatch.setattr("giza_widget.teaching.practice.solve", None)
    level = seeded(LADDER[0], Rules.named("pyramid", passes=1, goal="all"))
    with pytest.raises(GizaError, match="10 cards of the stock need partners among the 6"):
        practice_deal(level, {})
    monkeypatch.undo()
    for advice in ({"goal": "pyramid"}, {"goal": "all", "stock_top": True}):
        assert practice_deal(seeded(LADDER[0], Rules.named("pyramid", passes=1, **advice)), {})
