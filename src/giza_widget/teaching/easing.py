"""Making a small Giza deal hard to lose. Few shuffles are, so cards are swapped until it is."""

import random

from giza_widget.deals.careless import Estimate, any_pair, careless_wins
from giza_widget.engine.chance import one_of
from giza_widget.engine.deal import Deal
from giza_widget.engine.rules import Rules
from giza_widget.solver.anytime import Work

_MOST_CARDS = 24
_GOOD_ENOUGH = 0.97
_EFFORT = 40_000
"""Positions to look at: a count rather than a time, so that a seed gives one deal everywhere."""


def can_be_eased(rules: Rules) -> bool:
    plain_giza = not rules.has_stock and not rules.overlap and rules.goal == "all"
    return plain_giza and rules.facts is not None and len(rules.deck) <= _MOST_CARDS


def eased(deal: Deal, chance: random.Random) -> Work[Deal]:
    """Keep each swap that leaves careless play as likely to win, so a winnable deal stays so."""
    best, effort = _exact_wins(deal)
    while best < _GOOD_ENOUGH and effort < _EFFORT:
        yield
        cards = list(deal.cards)
        one, other = (one_of(range(len(cards)), chance) for _ in range(2))
        cards[one], cards[other] = cards[other], cards[one]
        share, positions = _exact_wins(swapped := Deal(tuple(cards), deal.rules))
        effort += positions
        if share >= best:
            best, deal = share, swapped
    return Deal(deal.cards, deal.rules)  # without the number, even if no card moved


def _exact_wins(deal: Deal) -> Estimate:
    share, positions = careless_wins(deal, any_pair, games=None)
    # The cleared table counts even when it is not reached: seeded deals depend on this tally.
    return Estimate(share, positions + (share == 0))
