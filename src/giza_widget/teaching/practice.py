"""Practice deals: always winnable, as forgiving as can be found, and leaning to weak facts."""

from collections.abc import Iterator, Mapping
from random import Random

from giza_widget.deals.careless import any_pair, careless_wins
from giza_widget.deals.checked import has_pool, random_deal, winnable_deal
from giza_widget.engine.deal import Deal
from giza_widget.engine.rules import Fact, Rules, facts_of
from giza_widget.solver.search import solve
from giza_widget.solver.solution import Verdict
from giza_widget.support.errors import InvalidDeal
from giza_widget.support.work import Work, run_to_end
from giza_widget.teaching.feedback import fact_of
from giza_widget.teaching.lesson import Level
from giza_widget.teaching.patterns import has_patterns, patterned_deal

Needs = Mapping[Fact, float]
"""For each fact that has been tried or checked, how much practice it needs, from 0 to 1."""

_UNTRIED, _WEAK = 0.15, 0.5
_CANDIDATE_CARDS = 480
"""Small deals are quick to try out, so more of them are compared."""
_ENOUGH_DEALS, _MOST_DEALS = 600, 30_000
_GAMES = 16
_PATTERNS_COMPARED = 4


def practice_deal(level: Level, needs: Needs, number: int = 0) -> Deal:
    """A deal for a level. Under a seed it depends only on `number`, the deals dealt before it."""
    return run_to_end(finding_practice_deal(level, needs, number))


def finding_practice_deal(level: Level, needs: Needs, number: int) -> Work[Deal]:
    seed = level.lesson.seed
    rng = Random(None if seed is None else f"{seed} {number}")
    needs = needs if seed is None else {}
    rules = level.lesson.rules(_pick_facts(level, needs, rng))
    _require_partners(rules)
    if has_patterns(rules):
        deals = [patterned_deal(rules, rng) for _ in range(_PATTERNS_COMPARED if needs else 1)]
        return max(deals, key=lambda deal: _need_in_front(deal, needs))
    candidates: list[tuple[tuple[float, float], Deal]] = []
    for deal in _winnable(rules, rng):
        yield
        if deal:
            candidates.append(((_ease(deal), _need_in_front(deal, needs)), deal))
            if len(candidates) == _CANDIDATE_CARDS // len(rules.deck):
                break
    if not candidates:
        raise InvalidDeal(
            f"None of {_MOST_DEALS:,} deals of this lesson can be won. "
            "Try other rows or facts, or a game with more passes or a smaller goal."
        )
    return max(candidates, key=lambda candidate: candidate[0])[1]


def _require_partners(rules: Rules) -> None:
    """Two cards of a face-down stock never meet, so each needs a partner in the pyramid."""
    size = len(rules.layout.pyramid)
    stock = sum(card.value < rules.target for card in rules.deck) - size
    if rules.has_stock and not rules.stock_top and rules.goal == "all" and stock > size:
        raise InvalidDeal(
            f"No deal of this level can be won: {stock} cards of the stock need partners among the "
            f"{size} of the pyramid. Give the lesson's game goal='pyramid' or stock_top=True."
        )


def _pick_facts(level: Level, needs: Needs, rng: Random) -> list[Fact] | None:
    lesson = level.lesson
    if level.picks is None:
        return list(lesson.facts) if lesson.facts else None
    # Weak facts come first, even at a level that does not teach them.
    taught = lesson.facts or facts_of(lesson.target)
    facts = [
        fact for fact in facts_of(lesson.target) if fact in taught or needs.get(fact, 0) >= _WEAK
    ]
    # Sorting by random() ** (1 / weight) draws in proportion to weight, without repeats.
    keys = {
        fact: (
            is_weak := needs.get(fact, 0) >= _WEAK,
            is_weak and fact in taught,
            rng.random() ** (1 / (0.05 + needs.get(fact, _UNTRIED))),
        )
        for fact in facts
    }
    return sorted(facts, key=keys.__getitem__)[-level.picks :]


def _winnable(rules: Rules, rng: Random) -> Iterator[Deal | None]:
    """With None for each deal that was tried and is lost."""
    found = False
    for tried in range(_MOST_DEALS):
        if has_pool(rules):
            yield winnable_deal(rules, difficulty="easy", seed=int(rng.random() * 2**32))
        elif found and tried >= _ENOUGH_DEALS:
            return
        elif solve(deal := random_deal(rules, rng), time_limit=None).verdict is Verdict.WINNABLE:
            found = True
            yield deal
        else:
            yield None


def _ease(deal: Deal) -> float:
    """In tenths, so that among deals about as forgiving the weak facts decide."""
    return round(careless_wins(deal, any_pair, _GAMES).share, 1)


def _need_in_front(deal: Deal, needs: Needs) -> float:
    """Weak facts count most where they must be met: in the pyramid, and among the first cards."""
    start = deal.start()
    cards = start.cards_in(deal.rules.layout.pyramid_mask) + start.free_cards
    return sum(needs.get(fact_of(card.value, deal.rules.target), 0) for card in cards)
