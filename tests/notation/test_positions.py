import random

import pytest

from giza_widget import (
    Deal,
    Game,
    GizaWidget,
    InvalidDeal,
    Position,
    annotate,
    explain,
    hint,
    solve,
)
from tests.player import Player
from tests.support import ROOT, after, codes, examples_in, random_line, random_rules

ENDGAME = "9\n4 Q\n10 -- 5\nWaste: A\nStock: 3 8\nPass: 2"


def ranks(cards):
    return [card.value for card in cards]


@pytest.mark.parametrize("kind", ["numbered", "own", "ranks only"])
def test_any_position_parses_back(kind):
    for seed in range(1, 80):
        deal = Deal.numbered(seed, random_rules(random.Random(seed)))
        if kind != "numbered":
            typed = (str(card)[: 2 if kind == "own" else 1] for card in deal.cards)
            deal = Deal.parse(" ".join(typed), deal.rules)
        position = after(deal.start(), random_line(deal.start(), seed, limit=seed))
        again = Position.parse(str(position))
        assert (again, again.pass_number) == (position, position.pass_number)
        assert (again.deal.number, again.deal.has_suits) == (deal.number, deal.has_suits)


def test_a_position_plays_the_same_without_the_cards_that_are_gone():
    for seed in range(1, 60):
        start = Deal.numbered(seed, random_rules(random.Random(seed))).start()
        position = after(start, random_line(start, seed, limit=seed))
        bare = "\n".join(line for line in str(position).splitlines() if not line.startswith("#"))
        again = Position.parse(bare, start.rules)
        assert (again.legal_moves(), again.score) == (position.legal_moves(), position.score)
        assert (again.waste, again.stock) == (position.waste, position.stock)
        assert Game.parse(str(Game(again))).start == again


@pytest.mark.parametrize(
    "text",
    [
        ENDGAME,
        ENDGAME.replace("\n", "\r\n").replace("--", "–").lower(),
        "Stuck on Tuesday\n\nRow 3: T __ 5\nRow 1: 9\nRow 2: 4, Q\nStock 3 8\nWaste A\nPass 2 of 3",
        "9 4 Q T -- 5" + " --" * 22 + "\nTalon (top card last): 8 3\nDiscards: A\npass=2",
    ],
)
def test_positions_as_people_type_them(text):
    position = Position.parse(text, "pyramid-microsoft")
    assert ranks(position.cards_in(-1)) == [9, 4, 12, 10, 5, 1, 3, 8]
    assert (ranks(position.waste), ranks(position.stock), position.pass_number) == ([1], [3, 8], 2)


@pytest.mark.parametrize(
    "waste", ["Waste: A 3", "Waste (top card last): A 3", "Waste (top first): 3 A"]
)
def test_the_order_of_the_waste(waste):
    text = ENDGAME.replace("Waste: A\nStock: 3", f"{waste}\nStock:")
    assert ranks(Position.parse(text, "pyramid-microsoft").waste) == [1, 3]


@pytest.mark.parametrize(
    "columns",
    [
        "Columns: 4 5 --, -- -- --, 8 -- --" + ", -- -- --" * 5,
        "Columns: 4 5, --, 8, --, --, --, --, --",
        "Column 3: 8\nColumn 1: 4 5",
        "Columns:\n4 -- 8 -- -- -- -- --\n5" + " --" * 7 + "\n" + "-- " * 8,
    ],
)
def test_gizas_columns(columns):
    assert ranks(Position.parse(f"9\n-- --\n{columns}").free_cards) == [9, 5, 8]


def test_an_empty_pile_may_say_so():
    assert not Position.parse("9\nWaste: none\nStock: 4\nPass: 1", "pyramid").waste


def test_the_example_in_the_docs():
    (text,) = examples_in(ROOT / "docs/formats.md", "text position")
    assert codes(Position.parse(text).free_cards) == "TC 5C AC 3C"


@pytest.mark.parametrize(
    ("text", "rules", "cause"),
    [
        ("9\n-- --\n4 -- --", "giza", "Row 2, card 1 cannot be a gap, since the 4 still covers it"),
        ("9\n4 4\n-- -- --", "giza", "two 4s and one 9"),
        ("9H\n9H --", "giza", "9♥ is there more than once"),
        ("K\nK K\nK K --", "giza", "five kings"),
        ("9\n4 -- --", "giza", "Line 2 has 3 places, and row 2 takes 2"),
        ("9 4 -- --", "giza", "28 places, and 4 are given"),
        ("9\n4 Z\n-- -- --", "giza", "Line 2: 'Z' is not a card"),
        ("9H\n4 --\nColumns: 5C 8C", "giza", "'4' has no suit"),
        (ENDGAME, "giza", "Giza has no stock"),
        (ENDGAME, "pyramid-traditional", "no pass 2"),
        (
            "A\n2 3\n4 5 6\n7 8 9 T\nJ Q A 2 3\n4 5 6 7 8 9\nT J Q -- -- -- --\nPass: 2",
            "pyramid",
            "cannot have left the stock",
        ),
        (ENDGAME.replace("3 8", "? ?"), "pyramid", "By pass 2 every stock card has been seen"),
        (ENDGAME.replace("A", "??"), "pyramid", "^Line 4: only cards that are still in the stock"),
        (ENDGAME.replace("Q", "??"), "pyramid", "Every card on the table must be named"),
        (ENDGAME.replace("Pass: 2", ""), "pyramid", "Which pass"),
        ("", "giza", "Found 0 cards"),
        (5, "giza", "is text"),
    ],
)
def test_an_impossible_position_says_why(text, rules, cause):
    with pytest.raises(InvalidDeal, match=cause):
        Position.parse(text, rules)


def test_without_suits_cards_are_named_by_rank_and_place(tmp_path):
    position = Position.parse("9\n4 Q\n-- -- --\nStock: 4 9 A\nPass: 1", "pyramid-microsoft")
    lost = Position.parse(ENDGAME, "pyramid-microsoft")
    solution = solve(position)
    assert "9 (stock) + 4 (row 2, card 1)" in repr(solution)
    notes, reason = annotate(position, solution), explain(lost)
    assert all(step.cards for step in (*notes, *reason.steps) if "(row" in step.text)
    Game(position).save(tmp_path / "a.json")
    board = GizaWidget(game=Game.load(tmp_path / "a.json"), line=solution, mode="analyse")
    board.step = 2
    texts = (
        notes._repr_html_(),
        reason.text,
        hint(position).text,
        Player(board).view,
        board._scenery,
    )
    assert not {*"♣♦♥♠"} & {*repr(texts)}
