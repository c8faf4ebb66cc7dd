"""Dealing an ordinary game, of the kind that the player has chosen."""

import random
from dataclasses import dataclass

from giza_widget.board.protocol import BadRequest
from giza_widget.deals.checked import (
    has_foreseeable,
    has_pool,
    looking_for_deal,
    pool_grade,
    random_deal,
    winnable_deal,
)
from giza_widget.deals.grades import Difficulty
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.rules import Rules
from giza_widget.solver.solution import Verdict
from giza_widget.storage.options import Options
from giza_widget.storage.saved_game import SavedGame
from giza_widget.support.words import quoted
from giza_widget.support.work import Work, search_as_work

_SEARCH_SECONDS = 0.25
"""How long to look for a winnable deal under rules that have no pool."""

_KINDS = {
    "winnable": "Any winnable",
    "easy": "Easy",
    "medium": "Medium",
    "hard": "Hard",
    "random": "Any, not checked",
}
_GRADES: dict[str, Difficulty] = {"easy": "easy", "medium": "medium", "hard": "hard"}


@dataclass
class Dealer:
    options: Options

    def kinds(self, rules: Rules) -> dict[str, str]:
        """Return the kinds of deal that these rules have, each with its label."""
        is_graded = has_pool(rules)
        return {kind: text for kind, text in _KINDS.items() if is_graded or kind not in _GRADES}

    def kind(self, rules: Rules) -> str:
        return self.options.get("deals", "winnable", self.kinds(rules))

    def choose_kind(self, kind: str, rules: Rules) -> None:
        if kind not in self.kinds(rules):
            raise BadRequest(f"There are no {quoted(kind)} deals under these rules.")
        self.options.set("deals", kind)

    def deal(self, rules: Rules, after: Deal | None = None) -> Work[SavedGame]:
        """Deal a game other than `after`. A first deal is easy, unless another kind is chosen."""
        kind, rng = self.kind(rules), random.Random()
        found = None
        if kind != "random" and has_pool(rules):
            difficulty = _GRADES.get(kind, None if after else _GRADES["easy"])
            while (found := _from_pool(rules, difficulty)) == after:
                pass
        elif kind != "random":
            found = yield from search_as_work(looking_for_deal(rules, None, rng), _SEARCH_SECONDS)
        verdict = Verdict.WINNABLE if found else Verdict.UNKNOWN
        return SavedGame(Game(found or random_deal(rules, rng)), is_dealt=True, verdict=verdict)


def _from_pool(rules: Rules, difficulty: Difficulty | None) -> Deal:
    """Deal a foreseeable deal if the grade has them. With no grade, each is as likely as usual."""
    difficulty = difficulty or pool_grade(winnable_deal(rules))
    foreseeable = has_foreseeable(rules, difficulty)
    return winnable_deal(rules, difficulty=difficulty, foreseeable=foreseeable)
