"""Dealing an ordinary game, of the kind that the player has chosen."""

import random
from dataclasses import dataclass

from giza_widget.board.protocol import BadRequest
from giza_widget.deals.checked import graded_numbers, looking_for_deal, random_deal
from giza_widget.deals.grades import FEWEST_WINS, Difficulty
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import TITLES, Rules
from giza_widget.solver.search import solving
from giza_widget.solver.solution import Verdict
from giza_widget.storage.options import Options
from giza_widget.storage.saved_game import SavedGame
from giza_widget.support.words import quoted
from giza_widget.support.work import Work, run_to_end, search_as_work

_SEARCH_SECONDS = 0.25
"""How long to look for a winnable deal under varied rules, which have no pool."""

KINDS = {
    "easy": "Easy",
    "medium": "Medium",
    "hard": "Hard",
    "winnable": "Mixed",
    "random": "Not checked",
}


@dataclass
class Dealer:
    options: Options

    def kind(self, game: str) -> str:
        """An options file of version 0.1 has one choice for every game."""
        return self.options.get(f"deals_{game}", self.options.get("deals", "easy", KINDS), KINDS)

    def choose_kind(self, kind: str, game: str | None = None) -> None:
        """Choose for one game, or else for all of them."""
        if kind not in KINDS:
            raise BadRequest(f"There are no {quoted(kind)} deals.")
        for name in [game] if game else TITLES:
            self.options.set(f"deals_{name}", kind)

    def deal(self, rules: Rules) -> Work[SavedGame]:
        kind, rng, found = self.kind(rules.name), random.Random(), None
        if kind != "random" and rules.changes:
            found = yield from search_as_work(looking_for_deal(rules, None, rng), _SEARCH_SECONDS)
        elif kind != "random":
            grades = [grade for grade in FEWEST_WINS if kind in (grade, "winnable")]
            found = self._next_in_pool(rules, rng.choice(grades))
        verdict = Verdict.WINNABLE if found else Verdict.UNKNOWN
        return SavedGame(Game(found or random_deal(rules, rng)), is_dealt=True, verdict=verdict)

    def first_deal(self, rules: Rules) -> Work[SavedGame]:
        """Deal a game that can show its first pair: it has one, and taking it keeps the win."""
        if rules.changes or self.kind(rules.name) == "random":
            return (yield from self.deal(rules))
        while True:
            saved = yield from self.deal(rules)
            saved.first_pair = yield from _first_pair(saved.game.start)
            if saved.first_pair:
                return saved

    def _next_in_pool(self, rules: Rules, grade: Difficulty) -> Deal:
        """Go through the pool in turn, since a deal that came again would not count again."""
        numbers, option = graded_numbers(rules, grade), f"next_{rules.name}_{grade}"
        place = self.options.get(option, random.randrange(len(numbers))) % len(numbers)
        self.options.set(option, place + 1)
        return Deal.numbered(numbers[place], rules)


def fixed_first_deal() -> SavedGame:
    """The site's first game never changes, so that its page can show it before Python starts."""
    deals = (Deal.numbered(number) for number in graded_numbers(Rules.named(), "easy"))
    deal, pair = next((it, pair) for it in deals if (pair := run_to_end(_first_pair(it.start()))))
    return SavedGame(Game(deal), is_dealt=True, verdict=Verdict.WINNABLE, first_pair=pair)


def _first_pair(start: Position) -> Work[Move | None]:
    if pair := next((move for move in start.legal_moves() if len(move.cards) == 2), None):
        solution = yield from search_as_work(solving(start.after(pair)), None)
        return pair if solution.verdict is Verdict.WINNABLE else None
    return None
