import pickle
from collections import Counter
from heapq import heappop, heappush
from itertools import combinations, product

import pytest
from hypothesis import given

from giza_widget import Deal, GizaError, IllegalMove, Rules
from tests.support import after, codes, every_move, line_ending, positions, rigged, vectors

# Slots 21 to 27 are the pyramid's base; 15 lies under 21 and 22. Column fronts are 30, 33, ...
GIZA = rigged(
    "giza", {21: "9H", 22: "4C", 23: "KS", 24: "5D", 15: "8D", 29: "4S", 30: "9S", 33: "4H"}
)
STOCK = {21: "9H", 28: "4C", 29: "KS", 30: "6D", 31: "7D"}


def refusal(position, move):
    with pytest.raises(IllegalMove) as caught:
        position.after(move)
    return str(caught.value)


def test_giza_starts_with_the_base_and_the_column_fronts_free():
    slots = [*range(21, 28), *range(30, 52, 3)]
    assert GIZA.start().free_cards == tuple(GIZA.cards[slot] for slot in slots)


def test_a_card_is_free_only_when_both_its_covers_are_gone():
    assert "8♦ is covered by 4♣." in refusal(GIZA.start().after("9H+4H"), "8D+5D")
    assert after(GIZA.start(), "9H+4C 8D+5D").cleared == 4


def test_two_column_fronts_pair():
    assert "4S" in codes(GIZA.start().after("9S+4H").free_cards)


@pytest.mark.parametrize(
    ("moves", "move", "cause"),
    [
        ("", "9H+5D", "9♥ + 5♦ is 9 + 5 = 14, not 13."),
        ("", "8D+5D", "8♦ is covered by 9♥ and 4♣."),
        ("", "8D+4H", "8♦ is covered by 9♥ and 4♣. 8♦ + 4♥ is 8 + 4 = 12, not 13."),
        ("", "9S+4S", "4♠ is covered by 9♠."),
        ("", "9H", "9♥ is 9, not 13, so it needs a partner."),
        ("", "9H+9H", "9♥ cannot pair with itself."),
        ("KS", "KS", "K♠ is already gone."),
        ("", "draw", "Giza has no stock: every card is already on the table."),
        ("", "redeal", "Giza has no stock: every card is already on the table."),
    ],
)
def test_giza_refusals_give_the_cause(moves, move, cause):
    assert refusal(after(GIZA.start(), moves), move) == cause


def test_every_giza_win_takes_28_moves():
    deal = Deal.numbered(2)
    line = line_ending(deal, "won")
    won = after(deal.start(), line)
    assert (len(line), won.cleared, won.goal_size, won.is_stuck) == (28, 52, 52, False)


def test_only_the_top_of_the_waste_is_free():
    start = rigged("pyramid", STOCK).start()
    assert refusal(start, "9H+4C") == "4♣ is still in the stock."
    drawn = after(start, "draw draw")
    assert refusal(drawn, "9H+4C") == "4♣ is in the waste, covered by K♠."
    assert after(drawn, "KS 9H+4C").progress == "1 of 28 pyramid cards"


def test_a_redeal_keeps_the_order_and_uses_a_pass():
    start = rigged("pyramid", STOCK).start()
    assert "Draw them all" in refusal(start, "redeal")
    through = after(start, ["draw", "9H+4C"] + ["draw"] * 23)
    assert "Redeal" in refusal(through, "draw")
    again = through.after("redeal")
    assert (again.stock, again.waste, again.pass_number) == (start.stock[1:], (), 2)
    spent = after(again, ["draw"] * 23)
    assert "no passes left" in refusal(spent, "redeal")
    assert "no passes left" in refusal(spent, "draw")


def test_a_face_up_stock_card_pairs_with_the_pyramid_and_the_waste():
    start = rigged("pyramid-microsoft", STOCK).start()
    assert after(start, "9H+4C KS draw 7D+6D").stock == start.stock[4:]
    assert "still in the stock" in refusal(
        after(rigged("pyramid", STOCK).start(), ["draw"] * 3), "7D+6D"
    )


def test_pyramid_is_won_with_cards_left_and_then_has_no_moves():
    deal = Deal.numbered(1, "pyramid")
    line = line_ending(deal, "won")
    won = after(deal.start(), line)
    assert won.stock + won.waste
    assert (won.legal_moves(), refusal(won, "draw")) == ([], "The game is already won.")
    assert not after(Deal.numbered(1, Rules.named("pyramid", goal="all")).start(), line).is_won


def test_overlap_pairs_a_card_with_its_only_cover():
    cards = {21: "9H", 22: "KS", 15: "4C", 29: "4S", 30: "9S"}
    start = rigged(Rules.named(overlap=True), cards).start()
    assert refusal(start, "9H+4C") == "4♣ is covered by 9♥ and K♠."
    assert after(start, "KS 9H+4C").cleared == 3
    assert refusal(start, "9S+4S") == "4♠ is covered by 9♠."  # the option is for the pyramid only
    assert refusal(rigged("giza", cards).start().after("KS"), "9H+4C") == "4♣ is covered by 9♥."


def test_making_ten():
    start = rigged(Rules.named(target=10), {21: "5H", 22: "5C", 23: "TS", 24: "9D"}).start()
    assert after(start, "5H+5C TS").cleared == 3
    assert refusal(start, "KS") == "K♠ is not in this game."
    assert "14, not 10" in refusal(start, "9D+5H")


def test_without_a_limit_the_pass_is_no_part_of_the_position():
    start = rigged(Rules.named("pyramid", passes=None), STOCK).start()
    assert after(start, ["draw"] * 24 + ["redeal"]) == start


def test_without_a_limit_stuck_means_a_whole_pass_would_remove_nothing():
    options = {"rows": 3, "facts": [(4, 9)], "passes": None}
    nines = {3: "9C", 4: "9D", 5: "9H", 6: "9S"}
    start = rigged(Rules.named("pyramid", **options), nines).start()
    assert not start.is_stuck
    stuck = after(start, ["draw", "draw", "9C+4S"])
    assert (len(stuck.waste), stuck.is_stuck, stuck.legal_moves()) == (1, True, [])
    assert "a whole pass" in refusal(stuck, "redeal")


def test_games_played_elsewhere_replay():
    for game in vectors("lost_games.jsonl"):
        assert not after(Deal.numbered(game["number"], game["rules"]).start(), game["moves"]).is_won


@given(positions)
def test_exactly_the_legal_moves_are_accepted_and_a_refusal_changes_nothing(position):
    copy, accepted = pickle.loads(pickle.dumps(position)), []
    for move in every_move(position.deal):
        try:
            position.after(move)
            accepted.append(move)
        except IllegalMove:
            pass
    assert Counter(accepted) == Counter(position.legal_moves())
    assert {position} == {copy}
    assert position.is_stuck == (not accepted and not position.is_won)


@given(positions)
def test_moves_come_as_kings_then_pairs_in_flat_order_then_overlaps_then_the_turn(position):
    free, target = position.free_cards, position.rules.target
    overlaps = [(card, *position.covering(card)) for card in position.reachable_cards]
    groups = [*combinations(free, 1), *combinations(free, 2), *overlaps]
    expected = [{*cards} for cards in groups if sum(card.value for card in cards) == target]
    listed = [{*move.cards} for move in position.legal_moves()]
    assert listed == ([] if position.is_won else expected + [set()] * bool(position.turn))
    assert [*free] == sorted(free, key=position.deal.cards.index)


def test_covering_gives_the_cards_that_still_lie_on_one():
    start = GIZA.start()
    assert [codes(start.covering(card)) for card in ("8d", "4♠", "9H")] == [
        codes(GIZA.cards[21:23]),
        codes([GIZA.cards[30]]),
        codes([]),
    ]
    assert start.after("9H+4H").covering(GIZA.cards[15]) == (GIZA.cards[22],)
    assert start.after("KS").covering("KS") == ()
    drawn = after(rigged("pyramid", STOCK).start(), "draw draw")
    on_piles = [[*map(str, drawn.covering(card))] for card in ("4C", "KS", "6D", "7D")]
    assert on_piles == [["KS"], [], [], ["6D"]]
    assert drawn.after("KS").covering("KS") == drawn.after("KS").covering("4C") == ()
    for wrong in ("9", 9, None, ["9H"]):
        with pytest.raises(GizaError, match="Expected a card"):
            start.covering(wrong)


@given(positions, positions)
def test_positions_have_one_order_that_agrees_with_equality(one, other):
    some = [one, other, *map(one.after, one.legal_moves()), pickle.loads(pickle.dumps(one))]
    for a, b in product(some, some):
        assert (a < b) + (a == b) + (a > b) == 1
        assert (a <= b) == (not a > b)
    assert all(a <= b for a, b in combinations(sorted(some), 2))


def test_a_heap_breaks_ties_towards_the_win_even_between_lines_to_one_position():
    start, heap = GIZA.start(), []
    king, pair = map(start.read_move, ("KS", "9H+4C"))
    for line in ([], [king, pair], [king], [pair, king]):
        heappush(heap, (0, after(start, line), line))
    assert [len(heappop(heap)[2]) for _ in range(4)] == [2, 2, 1, 0]


@given(positions)
def test_cards_are_conserved(position):
    def cards(position):
        in_piles = position.rules.layout.stock_mask
        return Counter(position.cards_in(~in_piles) + position.stock + position.waste)

    for move in position.legal_moves():
        assert cards(position.after(move)) + Counter(move.cards) == cards(position)


@pytest.mark.parametrize(("passes", "are_equal"), [(None, True), (3, False)])
def test_the_pass_is_always_counted_but_tells_positions_apart_only_under_a_limit(passes, are_equal):
    start = Deal.numbered(1, Rules.named("pyramid", passes=passes)).start()
    again = after(start, ["draw"] * 24 + ["redeal"])
    assert (again.pass_number, again.unseen, len(start.unseen)) == (2, (), 24)
    assert (again == start, len({start, again}) == 1) == (are_equal, are_equal)
