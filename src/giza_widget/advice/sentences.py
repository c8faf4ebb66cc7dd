"""The reasons that a position is lost, in a player's words.

Three kinds can be checked on the table: a card with no partner, cards that compete for too few
partners, and a knot of pairs that wait on each other.
"""

import operator
from collections import Counter
from collections.abc import Iterable
from functools import reduce
from itertools import combinations, islice, permutations, product
from typing import NamedTuple

from giza_widget.engine.cards import a_rank, rank_name
from giza_widget.engine.layout import slots_in
from giza_widget.engine.moves import removal
from giza_widget.engine.position import Position
from giza_widget.engine.words import listed
from giza_widget.solver.problem import Problem

_MOST_NAMED = 4


class Reason(NamedTuple):
    text: str
    slots: int
    depth: int = 0
    """How much a player must work out to check it. The least is told."""


def plain_reason(problem: Problem) -> Reason | None:
    """A reason that names every card it rests on, if there is a short one."""
    partners = _partners(problem)
    return (
        _too_few_partners(problem, partners)
        or _circle(problem, partners)
        or _forced_circle(problem)
    )


def _partners(problem: Problem) -> dict[int, int]:
    """For each card that has to go, the cards that it could ever pair with."""
    return {
        slot: _mask(
            other
            for other in slots_in(_complements(problem, slot))
            if problem.can_meet(slot, other)
        )
        for slot in slots_in(problem.goal)
    }


def _complements(problem: Problem, slot: int) -> int:
    cards = problem.position.deal.cards
    needed = problem.position.rules.target - cards[slot].value
    return _mask(other for other in slots_in(problem.cards) if cards[other].value == needed) & ~(
        1 << slot
    )


def _too_few_partners(problem: Problem, partners: dict[int, int]) -> Reason | None:
    cards = problem.position.deal.cards
    for size in range(1, 5):
        for rivals in combinations(partners, size):
            shared = _union(partners[slot] for slot in rivals)
            if shared.bit_count() < size and len({cards[slot].value for slot in rivals}) == 1:
                return (
                    _competition(problem, rivals, shared)
                    if shared
                    else _no_partner(problem, rivals[0])
                )
    return None


def _no_partner(problem: Problem, slot: int) -> Reason:
    position, others = problem.position, _complements(problem, slot)
    layout, card = position.rules.layout, position.deal.cards[slot]
    needed = position.rules.target - card.value
    rank, covered = rank_name(needed), others & layout.buries[slot]
    if slot in layout.stock:
        why = "none is left in the pyramid. Two stock cards cannot pair."
    else:
        if covered == others:
            tie = f"it covers every {rank} left"
        elif covered:
            tie = f"it covers {_named(position, covered)}, and every other {rank} covers it"
        else:
            tie = f"every {rank} left covers it"
        distantly = _distantly(position, [(slot, other) for other in slots_in(others)])
        why = f"{tie}{distantly}. A card cannot pair with one that covers it."
    return Reason(f"{card.label} needs {a_rank(needed)}, but {why}", 1 << slot | others)


def _competition(problem: Problem, rivals: tuple[int, ...], shared: int) -> Reason:
    position, slots = problem.position, _mask(rivals)
    others = _complements(problem, rivals[0]) & ~shared & ~slots
    rank = rank_name(position.rules.target - position.deal.cards[rivals[0]].value)
    need = "both need" if len(rivals) == 2 else "must share"
    if slots & position.rules.layout.stock_mask:
        why = f"Every other {rank} is a stock card too, and two stock cards cannot pair."
    else:
        distantly = _distantly(position, product(rivals, slots_in(others)))
        why = f"Each of them covers or is covered by every other {rank}{distantly}."
    rivalry = f"{_named(position, slots)} {need} {_named(position, shared)}"
    return Reason(f"{rivalry}, so one is left without a partner. {why}", slots | shared | others, 1)


def _circle(problem: Problem, partners: dict[int, int], forced: bool = False) -> Reason | None:
    """Two or three cards, each with all its partners covered by the next."""
    position = problem.position
    buries = position.rules.layout.buries
    circles = (circle for size in (2, 3) for circle in permutations(partners, size))
    for circle in circles:
        links = list(zip(circle, circle[1:] + circle[:1], strict=True))
        if any(partners[slot] & (~buries[cover] | _mask(circle)) for slot, cover in links):
            continue
        waits = "; ".join(
            f"{_named(position, 1 << slot)} {'must pair' if forced else 'can pair only'} with "
            f"{_named(position, partners[slot], 'or')}, which {_named(position, 1 << cover)} covers"
            for slot, cover in links
        )
        ties = [(cover, partner) for slot, cover in links for partner in slots_in(partners[slot])]
        others = {slot: _complements(problem, slot) & ~partners[slot] for slot in circle}
        if forced:
            waits = f"For every card to get a partner, {waits}"
        elif any(others.values()):
            waits += "; each covers, or is covered by, its other partners"
            ties += [(slot, other) for slot in circle for other in slots_in(others[slot])]
        none = "neither" if len(circle) == 2 else "none of them"
        text = f"{waits}. So {none} can go first{_distantly(position, ties)}."
        return Reason(text, _union(1 << slot | partners[slot] for slot in circle), 2 + forced)
    return None


def _forced_circle(problem: Problem) -> Reason | None:
    """The same, counting only the partners that leave one for each other card of the fact."""
    pairs = {pair for ways in problem.ways(to_win=True) for way in ways for pair in way}
    partners = {
        slot: _union(p for p in pairs if p >> slot & 1) ^ 1 << slot
        for slot in slots_in(problem.goal)
    }
    return _circle(problem, partners, forced=True)


def knot(problem: Problem) -> Reason:
    """For a tangle with too many cases to list. It gives one case as an example, if it can."""
    position, marked = problem.position, problem.cards & ~problem.loose
    facts = [f"{rank_name(low)}s with {rank_name(high)}s" for low, high in problem.only or ()]
    text = (
        f"The marked cards are in a knot: however you pair {listed(facts)}, "
        "some pairs wait on each other."
    )
    buries = position.rules.layout.buries
    ways = Counter(pair for ways in problem.ways(to_win=True) for way in ways for pair in way)
    pairs = [pair for pair, _ in ways.most_common() if pair & marked == pair]
    under = {pair: _union(buries[slot] for slot in slots_in(pair)) for pair in pairs}
    for one, other in combinations(pairs, 2):
        if not one & other and under[one] & other and under[other] & one:
            first, second = (removal(*position.cards_in(pair)).label for pair in (one, other))
            example = f"If you chose {first} and {second}, say, each pair would block the other."
            return Reason(f"{text} {example}", marked)
    return Reason(text, marked)


def too_late(position: Position, out_of_reach: int) -> Reason:
    """For a position that would be won if the stock's cards could be had in any order."""
    layout, cards = position.rules.layout, position.deal.cards
    foremost = _mask(
        slot
        for slot in slots_in(out_of_reach & layout.pyramid_mask or out_of_reach)
        if not layout.covers[slot] & out_of_reach and cards[slot].value != position.rules.target
    )
    named = _mask(islice(slots_in(foremost), _MOST_NAMED))
    if not named:
        why = "the cards could all be paired, but not in the order they come up"
    else:
        verb = "is" if named.bit_count() == 1 else "are"
        never = "never free at the same time as a partner"
        why = f"however you play, {_named(position, named)} {verb} {never}"
    return Reason(f"It is lost on the order of the stock: {why}.", named)


def _distantly(position: Position, ties: Iterable[tuple[int, int]]) -> str:
    covers = position.rules.layout.covers
    touching = all(covers[min(tie)] >> max(tie) & 1 for tie in ties)
    return "" if touching else " (covering counts through other cards)"


def _named(position: Position, slots: int, last: str = "and") -> str:
    return listed((card.label for card in position.cards_in(slots)), last)


def _mask(slots: Iterable[int]) -> int:
    return _union(1 << slot for slot in slots)


def _union(masks: Iterable[int]) -> int:
    return reduce(operator.or_, masks, 0)
