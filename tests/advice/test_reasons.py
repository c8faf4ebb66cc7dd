"""Each sentence is read back and checked against the table, without the solver's help."""

import random
import re
from collections import Counter
from functools import cache
from itertools import combinations, permutations

import pytest

from giza_widget import Deal, Rules, explain
from giza_widget.engine.cards import DECK
from tests.support import EXAMPLES, after, random_line, random_rules

BY_LABEL = {card.label: card for card in DECK}


def named(text):
    return [BY_LABEL[label] for label in re.findall("|".join(BY_LABEL), text)]


class Table:
    """Who covers whom, worked out from rows and columns."""

    def __init__(self, position):
        self.position, self.slot = position, position.deal.slot_of
        self.cards = position.cards_in(-1)
        self.must_go = position.cards_in(position.rules.goal_mask)

    def covers(self, top, under):
        a, b = self.slot[top], self.slot[under]
        if a >= 28 or b >= 28:
            return (
                not self.position.rules.has_stock and a > b >= 28 and (a - 28) // 3 == (b - 28) // 3
            )
        places = [(row, along) for row in range(7) for along in range(row + 1)]
        (row_a, along_a), (row_b, along_b) = places[a], places[b]
        return row_a > row_b and along_b <= along_a <= along_b + row_a - row_b

    def partners(self, card):
        apart = (c for c in self.cards if not self.covers(c, card) and not self.covers(card, c))
        return {other for other in apart if other.value + card.value == 13}

    def is_lost(self, facts, placed=None):
        """By trying every order, with only these facts on the table and a free stock."""
        cards = [card for card in self.cards if any(card.value in fact for fact in facts)]
        placed = cards if placed is None else placed
        on = {c: {top for top in placed if c in placed and self.covers(top, c)} for c in cards}

        @cache
        def clears(left):
            free = [card for card in left if not on[card] & left]
            pairs = ({a, b} for a, b in combinations(free, 2) if a.value + b.value == 13)
            return left.isdisjoint(self.must_go) or any(clears(left - pair) for pair in pairs)

        return not clears(frozenset(cards))

    def partners_leaving_one_each(self, card):
        same = [c for c in self.cards if c.value == card.value]
        found = set()
        for order in permutations(c for c in self.cards if c.value == 13 - card.value):
            if all(b in self.partners(a) for a, b in zip(same, order, strict=True)):
                found.add(order[same.index(card)])
        return found


def check_claim(table, explanation):
    text = explanation.text
    if " needs a" in text:
        card, *covered = named(text)
        others = {c for c in table.cards if c.value + card.value == 13}
        covered = others if "it covers every" in text else set(covered)
        assert all(table.covers(card, c) if c in covered else table.covers(c, card) for c in others)
        assert set(explanation.cards) == {card, *others}
        return "no partner"
    if "without a partner" in text:
        rivals, shared = map(named, re.split("both need|must share", text))
        assert len(shared) < len(rivals)
        assert set(shared) == set().union(*map(table.partners, rivals))
        return "competition"
    if "can go first" in text:
        partners = table.partners_leaving_one_each if "must pair" in text else table.partners
        waits = list(filter(None, map(named, text.split(";"))))
        for card, *options, cover in waits:
            assert set(options) == partners(card)
            assert all(table.covers(cover, option) for option in options)
        assert {wait[0] for wait in waits} == {wait[-1] for wait in waits}
        return "circle"
    assert "in a knot" in text
    if example := named(text):
        for one, other in permutations([example[:2], example[2:]]):
            assert any(table.covers(a, b) for a in one for b in other)
    if len(explanation.facts) <= 2:
        assert table.is_lost(explanation.facts, placed=explanation.cards)
    return "knot"


def lost_positions(rules, numbers):
    for number in numbers:
        position = Deal.numbered(number, rules).start()
        position = after(position, random_line(position, number, [0, 0, 6, 200][number % 4]))
        if (explanation := explain(position)).verdict == "unwinnable":
            yield Table(position), explanation


@pytest.mark.parametrize("rules", ["giza", "pyramid"])
@pytest.mark.slow
def test_every_claim_holds_and_no_fewer_facts_would_do(rules):
    kinds = Counter()
    for table, explanation in lost_positions(rules, range(1, 130)):
        size = len(explanation.facts)
        assert size or rules == "pyramid"
        if size:
            kinds[check_claim(table, explanation)] += 1
        if 0 < size <= 3:
            assert table.is_lost(explanation.facts)
            fewer = combinations([(low, 13 - low) for low in range(1, 7)], size - 1)
            assert not any(map(table.is_lost, fewer))
    assert kinds.keys() == {"no partner", "competition", "circle", "knot"}


def test_cards_named_as_out_of_reach_go_in_no_line():
    claims = 0
    for number in range(1, 80):
        start = Deal.numbered(number, Rules.named("pyramid", passes=1)).start()
        explanation = explain(after(start, random_line(start, number, 18)))
        if "order of the stock" in explanation.text and explanation.cards:
            assert (explanation.facts, named(explanation.text)) == ((), list(explanation.cards))
            unseen, claims = {explanation.position}, claims + 1
            while unseen:
                moves = [(p, move) for p in unseen for move in p.legal_moves()]
                assert not any(set(move.cards) & set(explanation.cards) for _, move in moves)
                unseen = {p.after(move) for p, move in moves}
    assert claims > 10


def test_the_wording_for_a_card_without_a_partner():
    assert explain(Deal.numbered(1)).text == (
        "5♣ needs an 8, but every 8 left covers it (covering counts through other cards). "
        "A card cannot pair with one that covers it."
    )


def test_positions_that_are_not_known_to_be_lost_get_no_reason():
    winnable, unknown = explain(Deal.numbered(2)), explain(Deal.numbered(1), time_limit=0)
    assert (winnable.verdict, winnable.cards, unknown.verdict, unknown.cards) == (
        "winnable",
        (),
        "unknown",
        (),
    )


def test_every_lost_position_has_a_reason_under_any_options():
    for seed in range(EXAMPLES * 2):
        rules = random_rules(random.Random(seed), small=True)
        start = Deal.numbered(seed + 1, rules).start()
        explanation = explain(after(start, random_line(start, seed, seed % 9)))
        if explanation.verdict == "unwinnable":
            assert explanation.cards if explanation.facts else rules.has_stock
