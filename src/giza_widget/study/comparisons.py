"""Playing strategies on the same deals, to see which advice works."""

import math
import random
import threading
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from giza_widget.advice.adviser import Adviser
from giza_widget.advice.reviews import reviewing
from giza_widget.drawing.tables import html_table
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.moves import Move
from giza_widget.engine.rules import Rules, whole_number
from giza_widget.solver.search import solve
from giza_widget.solver.solution import Verdict
from giza_widget.study.chunks import in_chunks
from giza_widget.study.deal_lists import DealList, Deals, deal_of
from giza_widget.study.extras import plot_rates, study_extra
from giza_widget.study.sight import Strategy, Table
from giza_widget.support.errors import GizaError, IllegalMove, InvalidSetting
from giza_widget.support.intervals import Interval, paired_difference, percentages, wilson
from giza_widget.support.words import listed, quoted

_PATIENCE = 1000
"""Draws and redeals in a row after which a strategy is taken to have given up."""
_GAMES_EXAMINED, _REPLAYS = 100, 40
_random_module = threading.RLock()


@dataclass(frozen=True, repr=False)
class Comparison:
    """Wherever a strategy is taken, its name will do."""

    rules: Rules
    deals: Deals
    """The deals that were played: fewer than were asked for, if it was interrupted."""
    seed: int
    strategies: Mapping[str, Strategy]
    _won: Mapping[str, bytes]

    def wins(self, strategy: Strategy | str) -> int:
        return sum(self._won[self._name(strategy)])

    def rate(self, strategy: Strategy | str) -> float:
        return self.wins(strategy) / len(self.deals) if self.deals else math.nan

    def interval(self, strategy: Strategy | str) -> Interval:
        return wilson(self.wins(strategy), len(self.deals))

    def difference(
        self, strategy: Strategy | str, baseline: Strategy | str | None = None
    ) -> tuple[float, Interval]:
        """How much more a strategy wins than another (by default the first), deal by deal."""
        baseline = next(iter(self.strategies)) if baseline is None else baseline
        outcomes = list(
            zip(self._won[self._name(strategy)], self._won[self._name(baseline)], strict=True)
        )
        if self._name(strategy) == self._name(baseline):
            return 0.0, (0.0, 0.0)
        interval = paired_difference(outcomes.count((1, 0)), outcomes.count((0, 1)), len(outcomes))
        return self.rate(strategy) - self.rate(baseline), interval

    def game(self, strategy: Strategy | str, deal: int | Deal) -> Game:
        """One of the games, played again exactly. Open it with `GizaWidget(game=…)`."""
        name = self._name(strategy)
        game = _play(name, self.strategies[name], deal_of(deal, self.rules), self.seed)
        if deal in self.deals and game.position.is_won != self._won[name][self.deals.index(deal)]:
            raise GizaError(f"{name} no longer plays deal {deal} as it did. Run compare again.")
        return game

    def counterexample(self, strategy: Strategy | str) -> Game | None:
        """A winnable game that the strategy lost, or None if there was none.

        If it can, it finds one in which the strategy had no safe choice, so that the advice is to
        blame and not the luck that settles its ties.
        """
        name = self._name(strategy)
        lost = (number for number, won in zip(self.deals, self._won[name], strict=True) if not won)
        winnable = (n for n in lost if solve(deal_of(n, self.rules)).verdict is Verdict.WINNABLE)
        first = None
        for number in islice(winnable, _GAMES_EXAMINED):
            first = first or self.game(name, number)
            if _is_to_blame(self.strategies[name], game := self.game(name, number)):
                return game
        return first

    def to_pandas(self) -> Any:
        rows = {}
        for name in self.strategies:
            difference, ends = self.difference(name)
            rows[name] = self.wins(name), self.rate(name), *self.interval(name), difference, *ends
        columns = ["wins", "rate", "low", "high", "difference", "difference_low", "difference_high"]
        return study_extra("pandas").DataFrame.from_dict(rows, orient="index", columns=columns)

    def plot(self, ax: Any = None) -> Any:
        rates = {name: (self.rate(name), self.interval(name)) for name in self.strategies}
        return plot_rates(f"Games won: {self.rules.summary}", rates, ax)

    def _name(self, strategy: Strategy | str) -> str:
        for name, known in self.strategies.items():
            if strategy in (name, known):
                return name
        names = listed(map(repr, self.strategies), "or")
        raise InvalidSetting(f"{quoted(strategy)} was not in this comparison. Name {names}.")

    def __repr__(self) -> str:
        rates = ", ".join(f"{name} {self.rate(name):.2%}" for name in self.strategies)
        return f"<Comparison on {len(self.deals):,} deals of {self.rules.summary}: {rates}>"

    def _repr_html_(self) -> str:
        baseline, rows = next(iter(self.strategies)), []
        for name in self.strategies:
            difference, ends = self.difference(name)
            gain = ("", "") if name == baseline else (f"{difference:+.2%}", percentages(ends, "+"))
            rows.append(
                (
                    name,
                    f"{self.wins(name):,}",
                    f"{self.rate(name):.2%}",
                    percentages(self.interval(name)),
                    *gain,
                )
            )
        wins = f"Wins in {len(self.deals):,}"
        return html_table(
            ("Strategy", wins, "Rate", "95% interval", f"Against {baseline}", "95% interval"), rows
        )


def compare(
    strategies: Iterable[Strategy],
    rules: Rules | str | None = None,
    deals: Iterable[int | Deal] = range(1, 1001),
    *,
    seed: int = 0,
    executor: Executor | None = None,
    workers: int | None = None,
    progress: bool = True,
) -> Comparison:
    """Play each strategy on each deal. The first strategy is the baseline.

    >>> def first_in_sight(table):
    ...     return table.legal_moves()[0]
    >>> compare([first_in_sight], "giza", deals=[1], progress=False).wins(first_in_sight)
    0
    """
    named, asked = _named(strategies), DealList(deals, rules)
    if whole_number(seed) is None:
        raise InvalidSetting(f"seed must be a whole number, not {quoted(seed)}.")
    chunks: list[dict[str, bytes]] = []
    task = partial(_outcomes, named, asked.rules, seed)
    in_chunks(task, asked, chunks.append, executor=executor, workers=workers, progress=progress)
    won = {name: b"".join(chunk[name] for chunk in chunks) for name in named}
    return Comparison(asked.rules, asked.first(len(next(iter(won.values())))), seed, named, won)


def _named(strategies: Iterable[Strategy]) -> dict[str, Strategy]:
    given = list(strategies) if isinstance(strategies, Iterable) else []
    if not given or not all(map(callable, given)):
        raise InvalidSetting(
            "compare takes a list of functions, such as [strategies.random], "
            f"not {quoted(strategies)}."
        )
    named: dict[str, Strategy] = {}
    for place, strategy in enumerate(given, start=1):
        name = getattr(strategy, "__name__", "strategy")
        named[f"{name} ({place})" if name in named else name] = strategy
    return named


def _outcomes(
    named: Mapping[str, Strategy], rules: Rules, seed: int, given: Deals
) -> dict[str, bytes]:
    deals = [deal_of(deal, rules) for deal in given]
    return {
        name: bytes(_play(name, strategy, deal, seed).position.is_won for deal in deals)
        for name, strategy in named.items()
    }


def _play(name: str, strategy: Strategy, deal: Deal, seed: int) -> Game:
    game, rng, idle = Game(deal), random.Random(f"{seed} {deal.number or deal}"), 0
    which = f"deal {deal.number}" if deal.number else repr(deal)
    try:
        with _random_module_seeded(rng.random()):
            while idle < _PATIENCE and (table := Table(game.position, random=rng))._moves:
                move = Move.parse(strategy(table))
                game.play(move)
                idle = 0 if move.cards else idle + 1
    except IllegalMove as refusal:
        raise IllegalMove(f"{name}, on move {len(game.moves) + 1} of {which}: {refusal}") from None
    except Exception as fault:
        fault.add_note(f"In {name}, on move {len(game.moves) + 1} of {which}.")
        raise
    return game


@contextmanager
def _random_module_seeded(seed: float) -> Iterator[None]:
    """Students reach for the module itself. Threads share it, so their games take turns."""
    with _random_module:
        outside = random.getstate()
        random.seed(seed)
        try:
            yield
        finally:
            random.setstate(outside)


def _is_to_blame(strategy: Strategy, game: Game) -> bool:
    found = next(each for each in reviewing(game.tree.here.path(), Adviser()) if each.complete)
    if found.losing_move_index is None:
        return False
    node, safe = (
        game.tree.here.path()[found.losing_move_index],
        found.moves[found.losing_move_index].safe,
    )
    tables = (Table(node.position, random=random.Random(replay)) for replay in range(_REPLAYS))
    return not any(Move.parse(strategy(table)) in safe for table in tables)
