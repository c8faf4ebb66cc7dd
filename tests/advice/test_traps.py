"""Each name is checked against the position, by a reader that shares no code with the finder."""

from collections import Counter

import pytest

from giza_widget import Deal, Position, Rules, explain, solve
from giza_widget.advice.traps import KINDS, traps_in
from giza_widget.engine.cards import DECK
from tests.advice.checker import Table, named
from tests.support import ROOT, careless_losses, mistakes


def reach(table, card):
    return {other for other in table.complements(card) if table.can_meet(card, other)}


def can_be_shared_out(table, cards, taken):
    """Whether each of the cards can have a partner of its own, besides those that are taken."""
    if not cards:
        return True
    card, *rest = cards
    return any(
        can_be_shared_out(table, [it for it in rest if it != other], {*taken, card, other})
        for other in reach(table, card) - {*taken}
    )


def choices(table, card):
    """The partners that leave one for every other card of the same sum."""
    values = table.value[card], table.rules.target - table.value[card]
    alike = [it for it in sorted(table.goal) if table.value[it] in values and it != card]
    return {
        other
        for other in reach(table, card)
        if can_be_shared_out(table, [it for it in alike if it != other], {card, other})
    }


def waits_for(table, pair, other):
    return any(table.covers(top, under) for top in other for under in pair)


def check_name(position, trap):
    table, cards = Table(position), [card.label for card in trap.cards]
    assert {*cards} <= table.goal
    assert {*cards} <= {*named(trap.clause)}
    pairs = [[(card, other) for other in choices(table, card)] for card in cards]
    match trap.kind.name:
        case "buried partner":
            (card,) = cards
            assert not reach(table, card)
            assert {*named(trap.clause)} == {card, *table.complements(card)}
        case "too few partners":
            shared = set().union(*(reach(table, card) for card in cards))
            assert 0 < len(shared) < len(cards)
            assert shared == {*named(trap.clause.split("must share")[1].split("since")[0])}
        case "deadlock" | "ring":
            assert len({*cards}) == {"deadlock": 2, "ring": 3}[trap.kind.name]
            assert all(pairs)
            assert any(
                all(
                    waits_for(table, pair, other)
                    for own, others in zip(order, [*order[1:], order[0]], strict=True)
                    for pair in own
                    for other in others
                )
                for order in (pairs, pairs[::-1])
            )
        case "double deadlock":
            assert len(pairs[0]) > 1
            for pair in pairs[0]:
                assert any(
                    all(
                        waits_for(table, pair, (card, it)) and waits_for(table, (card, it), pair)
                        for it in choices(table, card)
                    )
                    for card in {*named(trap.clause)} & table.goal - {*pair}
                )
        case name:
            raise AssertionError(f"Nothing checks a {name}")
    for card, tie, other in trap.links:
        if tie == "waits":
            assert table.covers(other.label, card.label)
        else:
            assert other.label in reach(table, card.label)


def test_most_careless_losses_get_a_name_that_is_true_of_the_position():
    names = Counter()
    for difficulty in ("easy", "medium"):
        for _, position, move in careless_losses("giza", 120, difficulty=difficulty):
            assert not traps_in(position)
            traps = traps_in(lost := position.after(move))
            for trap in traps:
                check_name(lost, trap)
            names[traps[0].kind.name if traps else None] += 1
    assert names.keys() == {None, *KINDS}
    assert names[None] <= 0.4 * names.total()


@pytest.mark.parametrize(
    "rules",
    ["pyramid", "pyramid-microsoft", Rules.named(overlap=True), Rules.named(target=10, rows=5)],
    ids=str,
)
def test_names_are_true_under_other_rules(rules):
    found = 0
    for position, move in mistakes(lambda _: rules, 25):
        assert not traps_in(position)
        for trap in traps_in(lost := position.after(move)):
            check_name(lost, trap)
            found += 1
    assert found


def laid_out(piles):
    """A Giza position that has nothing left but these piles: one in the pyramid, and columns."""
    places = [(0, 1, 3, 6), *Rules.named("giza").layout.columns]
    spare, cards = list(DECK), {}
    for column, pile in zip(places, piles, strict=False):
        for slot, rank in zip(column, pile.split(), strict=False):
            cards[slot] = next(card for card in spare if card.value == int(rank))
            spare.remove(cards[slot])
    deal = Deal([cards.get(slot) or spare.pop() for slot in range(52)], "giza")
    return Position(deal, sum(1 << slot for slot in cards), deal.start().next_slot, 1)


@pytest.mark.parametrize("name", KINDS)
def test_the_example_of_each_kind_is_lost_by_it_and_is_in_the_manual(name):
    kind = KINDS[name]
    position = laid_out(kind.example)
    assert (solve(position).verdict, explain(position).pattern) == ("unwinnable", name)
    manual = (ROOT / "docs/solver.md").read_text(encoding="utf-8")
    piles = " ".join(f"`{pile}`" for pile in kind.example)
    assert all(words in manual for words in (kind.meaning, kind.tip, kind.example_text, piles))
