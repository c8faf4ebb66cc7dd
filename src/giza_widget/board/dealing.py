"""Which deal comes next, and what is known about it."""

import random
from contextlib import suppress

from giza_widget.deals.checked import has_pool, pool_grade, random_deal, winnable_deal
from giza_widget.deals.grades import Difficulty
from giza_widget.engine.deal import Deal
from giza_widget.engine.errors import InvalidDeal
from giza_widget.engine.rules import Rules
from giza_widget.solver.solution import Verdict

ON_THE_SPOT = 0.25
"""Seconds to look for a winnable deal under rules that have no pool."""

SOURCES = {
    "winnable": "Any winnable",
    "easy": "Easy",
    "medium": "Medium",
    "hard": "Hard",
    "random": "Any, not checked",
}
_GRADES: dict[str, Difficulty] = {"easy": "easy", "medium": "medium", "hard": "hard"}


class Dealing:
    def __init__(self) -> None:
        self.source = "winnable"
        self.last: Deal | None = None
        self.verdicts: dict[Deal, Verdict] = {}
        """The deals that have been checked on this board."""

    def fresh(self, rules: Rules, *, first: bool = False, besides: Deal | None = None) -> Deal:
        """A new deal. The `first` of a game is an easy one, unless the player has chosen."""
        self.last = self._find(rules, first, besides)
        return self.last

    def _find(self, rules: Rules, first: bool, besides: Deal | None) -> Deal:
        if self.source == "random":
            return random_deal(rules, random.Random())
        if has_pool(rules):
            difficulty = _GRADES.get(self.source, _GRADES["easy"] if first else None)
            while (deal := winnable_deal(rules, difficulty=difficulty)) == besides:
                pass
            return deal
        with suppress(InvalidDeal):
            deal = winnable_deal(rules, time_limit=ON_THE_SPOT)
            self.verdicts[deal] = Verdict.WINNABLE
            return deal
        return random_deal(rules, random.Random())

    def label(self, deal: Deal) -> str | None:
        """What is known of a deal; None if it is not checked."""
        if difficulty := pool_grade(deal):
            return f"winnable, {difficulty}"
        labels = {Verdict.WINNABLE: "winnable", Verdict.UNWINNABLE: "cannot be won"}
        return labels.get(self.verdicts.get(deal, Verdict.UNKNOWN))

    def sources(self, rules: Rules) -> dict[str, str]:
        """Only the pool is graded."""
        return {key: text for key, text in SOURCES.items() if has_pool(rules) or key not in _GRADES}
