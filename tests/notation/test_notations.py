import json
import random
import re
import unicodedata
from itertools import accumulate, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from giza_widget import Deal, GizaWidget, IllegalMove, InvalidDeal, Rules
from tests.notation import writers
from tests.notation.writers import SPELLINGS, WITHOUT_SUITS, parts
from tests.support import EXAMPLES, codes, random_line, seeds

RULES = ["giza", "pyramid", Rules.named(rows=6), Rules.named("pyramid", rows=5, target=10)]
deals = st.builds(Deal.numbered, st.integers(1, 10**9), st.sampled_from(RULES))
spellings = st.sampled_from(list(SPELLINGS))
many = settings(max_examples=5 * EXAMPLES)

PYRAMID = Deal.numbered(7, "pyramid")
GIZA = Deal.numbered(7)


def meant(deal, spelling):
    return [card.value if spelling in WITHOUT_SUITS else card for card in deal.cards]


@many
@given(deals, spellings, seeds)
def test_every_notation_is_read(deal, spelling, seed):
    choose = random.Random(seed).choice
    gap = choose(SPELLINGS[spelling][1])
    in_rows = writers.written(writers.in_lines(deal, choose), spelling, gap, choose)
    for text in (in_rows, writers.flat(deal, spelling, gap, choose)):
        assert meant(Deal.parse(text, deal.rules), spelling) == meant(deal, spelling), text


@many
@given(deals, spellings, seeds)
def test_a_slip_gives_the_same_deal_or_a_refusal_that_names_a_line(deal, spelling, seed):
    chance = random.Random(seed)
    lines = writers.with_a_slip(writers.in_lines(deal, chance.choice), chance)
    text = writers.written(lines, spelling, chance.choice(SPELLINGS[spelling][1]), chance.choice)
    try:
        outcome = meant(Deal.parse(text, deal.rules), spelling)
    except InvalidDeal as refusal:
        outcome = "refused" if re.search(r"[Ll]ines? \d", str(refusal)) else str(refusal)
    assert outcome in ("refused", meant(deal, spelling)), text


def typed(*lines):
    return "\n".join(line if isinstance(line, str) else codes(line) for line in lines)


ROWS, (STOCK,) = parts(PYRAMID)
TOP = PYRAMID.cards[:28]


@pytest.mark.parametrize(
    "text",
    [
        typed(STOCK, "", *ROWS),
        typed(f"Deck: {codes(STOCK)}", "Tableau:", TOP),
        typed("Deck:", *ROWS, STOCK),
        typed("Pyramid (base first):", *ROWS[::-1], f"Stock: {codes(STOCK)}"),
        typed(*ROWS[:6], PYRAMID.cards[21:]),
        typed(PYRAMID.cards[:10], PYRAMID.cards[10:35], PYRAMID.cards[35:]),
        typed(*ROWS, f"{codes(STOCK[:10])} | {codes(STOCK[10:-1])} | {STOCK[-1]}"),
        typed("The stock was unkind", PYRAMID.cards),
        typed("Pyramid, two passes of the stock:", *ROWS, STOCK),
        typed("Last game on pyramid:", PYRAMID.cards),
        typed(f"Deck (24 cards): {codes(STOCK)}", f"Board: {codes(TOP)}"),
        typed(f"Tableau: {codes(STOCK)}", f"Pyramid: {codes(TOP)}"),
        json.dumps({"stock": codes(STOCK), "rows": [codes(row).split() for row in ROWS]}),
        json.dumps(
            {"pyramid": [codes(row).split() for row in ROWS], "draw": codes(STOCK)}, indent=1
        ),
    ],
    ids=range(14),
)
def test_labels_and_lengths_are_evidence(text):
    assert Deal.parse(text, "pyramid") == PYRAMID


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            typed(*ROWS[:4], ROWS[4][1:], *ROWS[5:], STOCK, ROWS[4][:1]),
            "Line 5 has 4 cards; row 5 takes 5",
        ),
        (typed(*ROWS[:4], ROWS[4][1:], *ROWS[5:], STOCK), "Missing: Q♥. Line 5 has 4 cards"),
        (typed(*ROWS[::-1], STOCK), "rows from the base, or the diagonals"),
        (json.dumps([codes(row).split() for row in [*ROWS[::-1], STOCK]]), "or the diagonals"),
        (typed(STOCK, TOP), "Line 2 comes after 24 cards"),
        (typed(TOP, f"Stock (top card at the end): {codes(STOCK)}"), "gives another order"),
        (typed(TOP, f"Stock: {codes(STOCK[1:])}", f"Waste: {STOCK[0]}"), "Line 3: .* empty waste"),
        (typed(*map(str, STOCK), "", *map(str, TOP)), "Line 26 comes after 24 cards"),
        (typed(*ROWS, f"Stock (from the bottom): {codes(STOCK)}"), "line 8 gives another order"),
        (typed(*ROWS, codes(STOCK).replace("JC", "J♣x")), "Line 8: 'J♣x' is not a card"),
        (
            typed(*ROWS, codes(STOCK).replace("AD", "\u0410♦")),
            "'\u0410♦' is not a card: it has Cyrillic",
        ),
        (typed(*ROWS, STOCK, "", *ROWS, STOCK), "That is 2 deals: the second starts on line 10"),
    ],
    ids=range(12),
)
def test_what_is_open_to_two_readings_or_to_none_is_refused(text, cause):
    with pytest.raises(InvalidDeal, match=cause):
        Deal.parse(text, "pyramid")


def in_lengths(*lengths, deal=PYRAMID):
    return typed(*(deal.cards[a:b] for a, b in pairwise([0, *accumulate(lengths)])))


@pytest.mark.parametrize(
    "lengths",
    [
        (10, 3, 20, 19),
        (1, 2, 7, 5, 6, 7, 24),
        (3, 3, 9, 6, 7, 24),
        (4, 48),
        (8, 7, 8, 6, 8, 7, 8),
        (7, 9, 8, 9, 11, 8),
    ],
    ids=str,
)
def test_line_ends_that_say_nothing_against_flat_order_are_passed_over(lengths):
    assert Deal.parse(in_lengths(*lengths), "pyramid") == PYRAMID


@pytest.mark.parametrize("deal", [PYRAMID, GIZA], ids=["pyramid", "giza"])
def test_each_part_may_be_in_uneven_lines_of_its_own(deal):
    assert Deal.parse(in_lengths(8, 5, 7, 8, 7, 6, 5, 6, deal=deal), deal.rules) == deal


def test_lines_that_may_be_the_table_as_seen_are_not_taken_for_flat():
    with pytest.raises(InvalidDeal, match="Line 2 has 8 cards"):
        Deal.parse(in_lengths(28, 8, 16, deal=GIZA))


@pytest.mark.parametrize(
    "lengths",
    [(1, 2, 6, 6, 6, 7, 24), (9, 6, 6, 7, 24), (1, 2, 3, 3, 43), (7, 6, 5, 4, 6, 24)],
    ids=str,
)
def test_rows_that_share_lines_still_show_a_slip(lengths):
    with pytest.raises(InvalidDeal, match=r"Line \d has"):
        Deal.parse(in_lengths(*lengths), "pyramid")


def test_a_mistyped_rank_is_told_in_ranks():
    text = re.sub("[CDHS]", "", typed(*ROWS, STOCK).replace("8S", "9S"))
    with pytest.raises(
        InvalidDeal, match=r"Five 9s \(lines 2, 3, 5, 7 and 8\) and three 8s \(lines 3 and 8\)"
    ):
        Deal.parse(text, "pyramid")


def test_accents_are_not_normalised_as_one_run(monkeypatch):
    """That is what took the square of their number."""
    longest, normalize = [0], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: longest.append(len(text)) or normalize(form, text),
    )
    with pytest.raises(InvalidDeal, match="is not a card"):
        Deal.parse("9H" + "\u0301\u0316" * 50_000)
    assert max(longest) == 1


@pytest.mark.parametrize(
    "write",
    [
        lambda deals: typed(*(deal.cards for deal in deals)),
        lambda deals: "\n".join(map(str, deals)),
        lambda deals: "\n\n".join(
            typed(f"Deal {deal.number}", *parts(deal)[0], *parts(deal)[1]) for deal in deals
        ),
        lambda deals: "\n".join(f"{deal}\nMoves: draw draw" for deal in deals),
        lambda deals: json.dumps([codes(deal.cards).split() for deal in deals]),
        lambda deals: json.dumps(
            [{"id": 1, "deck": codes(d.cards), "won": 0} for d in deals], indent=1
        ),
        lambda deals: "\n".join(
            json.dumps({"deck": codes(d.cards), "moves": ["draw"]}) for d in deals
        ),
        lambda deals: json.dumps([codes(deal.cards) for deal in deals]),
        lambda deals: json.dumps([codes(deal.cards).replace(" ", "") for deal in deals]),
        lambda deals: "\n\n".join(
            typed(f"Stock: {codes(d.cards[28:])}", "Pyramid:", d.cards[:28], "Moves: draw")
            for d in deals
        ),
    ],
    ids=range(10),
)
def test_a_file_of_deals_is_read(tmp_path, write):
    deals = [Deal.numbered(number, "pyramid") for number in range(1, 6)]
    (tmp_path / "deals.txt").write_text(write(deals))
    assert Deal.load_all(tmp_path / "deals.txt", "pyramid") == deals


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            typed(GIZA.cards, PYRAMID.cards[1:], GIZA.cards),
            "Deal 2 of .* from line 2: Found 51 cards",
        ),
        (typed(GIZA.cards, "Moves: KC", PYRAMID.cards), "moves run on into the next deal"),
        (
            typed(GIZA.cards, codes(GIZA.cards).replace(" ", "")[:-1], GIZA.cards),
            "Line 2: .* not a card",
        ),
        ("", "Found 0 cards"),
    ],
)
def test_a_fault_in_a_file_of_deals_names_its_deal(tmp_path, text, cause):
    (tmp_path / "deals.txt").write_text(text)
    with pytest.raises(InvalidDeal, match=cause):
        Deal.load_all(tmp_path / "deals.txt")


VERBS = {"draw": ["draw", "Draw", "Draw a card"], "redeal": ["Recycle", "reset", "Redeal"]}


@given(
    st.sampled_from(["giza", "pyramid", Rules.named("pyramid", target=10)]),
    st.integers(1, 300),
    seeds,
)
def test_another_solvers_listing_steps(rules, number, seed):
    choose, deal = random.Random(seed).choice, Deal.numbered(number, rules)
    line = random_line(deal.start(), seed, 60)
    spell = SPELLINGS[choose(["codes", "lower case", "symbols", "numbers", "suit first"])][0]
    verb, joiner = (
        choose(["", "Remove ", "match ", "Take "]),
        choose([" ", "+", " and ", ", ", " & "]),
    )
    numbering, turn = choose(["", "{}. ", "{}) ", "Step {}: "]), choose(range(3))
    moves = [
        numbering.format(step)
        + (
            verb + joiner.join(map(spell, move.cards[::-1]))
            if move.cards
            else VERBS[move.kind][turn]
        )
        for step, move in enumerate(line, start=1)
    ]
    for given_line in (moves, "\n".join(["Solution in 40 steps:", *moves]), " ".join(moves)):
        if line:
            widget = GizaWidget(deal=deal, line=given_line)
            assert list(widget.line) == line
            widget.close()


def test_repeated_draws_and_a_word_that_is_no_move():
    assert (
        codes(GizaWidget(deal=PYRAMID, line="Draw 3 times\ndraw x2").line) == "draw " * 4 + "draw"
    )
    with pytest.raises(IllegalMove, match=r"Step 2 .* 'shuffle' is not a move"):
        GizaWidget(deal=PYRAMID, line="draw\nshuffle")


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("KD, Draw 3 times, Draw", "KD draw draw draw draw"),
        ("Draw 2 times.\nDraw (2 times)\nFlip 2 cards from the stock", " ".join(["draw"] * 6)),
        ("Deal 617\nKD", "KD"),
        ("Remove King of Diamonds\nDraw", "KD draw"),
        ("1 draw 2 KD 3 draw", "draw KD draw"),
        ("1. draw 2. draw 3.\nKD", "draw draw KD"),
        ("1. Draw 2\n2. Draw (2)\n3. draw 2x", " ".join(["draw"] * 6)),
    ],
)
def test_no_move_is_made_up_or_dropped(text, moves):
    assert codes(GizaWidget("pyramid", deal=617, line=text).line) == moves


@pytest.mark.parametrize("labels", [("Front", "Middle", "Back"), ("Columns (row by row)",)])
def test_columns_in_another_order_are_not_taken_for_the_usual(labels):
    size = 24 // len(labels)
    lines = (
        f"{label}: {codes(GIZA.cards[28 + size * at :][:size])}" for at, label in enumerate(labels)
    )
    with pytest.raises(InvalidDeal, match="ine 8"):
        Deal.parse(typed(*parts(GIZA)[0], *lines))


def test_a_heading_holds_for_the_deals_after_it(tmp_path):
    (tmp_path / "deals.txt").write_text(
        typed("# pyramid passes=1 (hard)", GIZA.cards, PYRAMID.cards)
    )
    assert [deal.rules.passes for deal in Deal.load_all(tmp_path / "deals.txt")] == [1, 1]
