"""Which deal comes next, and what is known about it."""

import random

from giza_widget.board.board import Board
from giza_widget.board.feature import DealSource, request
from giza_widget.board.kept import Kept
from giza_widget.board.protocol import BadRequest, Field, field
from giza_widget.deals.checked import has_pool, looking_for_deal, random_deal, winnable_deal
from giza_widget.deals.grades import Difficulty
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.solver.solution import Verdict
from giza_widget.support.words import quoted
from giza_widget.support.work import Work, paced

ON_THE_SPOT = 0.25
"""Seconds to look for a winnable deal under rules that have no pool."""

_KINDS = {
    "winnable": "Any winnable",
    "easy": "Easy",
    "medium": "Medium",
    "hard": "Hard",
    "random": "Any, not checked",
}
_GRADES: dict[str, Difficulty] = {"easy": "easy", "medium": "medium", "hard": "hard"}


class Dealer(DealSource):
    slice = "dealer"

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.verdicts: dict[Position, Verdict] = {}
        """The starts that have been checked on this board."""

    @property
    def _kind(self) -> str:
        return self.board.options.get("deals", "winnable", _KINDS)

    def next_deal(self, rules: Rules, after: Kept | None) -> Work[Kept]:
        deal = yield from self._find(rules, after.game.deal if after else None)
        return Kept(Game(deal), is_dealt=True)

    def _find(self, rules: Rules, after: Deal | None) -> Work[Deal]:
        """The first deal of a game is an easy one, unless the player has chosen."""
        chance = random.Random()
        if self._kind == "random":
            return random_deal(rules, chance)
        if has_pool(rules):
            difficulty = _GRADES.get(self._kind, None if after else _GRADES["easy"])
            while (pooled := winnable_deal(rules, difficulty=difficulty)) == after:
                pass
            return pooled
        if found := (yield from paced(looking_for_deal(rules, None, chance), ON_THE_SPOT)):
            self.verdicts[found.start()] = Verdict.WINNABLE
        return found or random_deal(rules, chance)

    @request(if_late="take")
    def set_source(self, value: str) -> None:
        if value not in self._kinds():
            raise BadRequest(f"There are no {quoted(value)} deals under these rules.")
        self.board.choose("deals", value)
        self.board.deal(self, self.board.usual_rules)

    def view(self) -> Field:
        kinds = self._kinds()
        return field("source", "Deals", self._kind if self._kind in kinds else "winnable", kinds)

    def _kinds(self) -> dict[str, str]:
        is_graded = has_pool(self.board.usual_rules)
        return {kind: text for kind, text in _KINDS.items() if is_graded or kind not in _GRADES}
