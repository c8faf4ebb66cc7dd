"""The one evaluation of a position, which hints, reasons, the analysis and reviews all share.

Every position here is as the player knows it: see `Position.veiled`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from giza_widget.advice.contrast import as_noun
from giza_widget.advice.judge import Judge
from giza_widget.advice.odds import ORDERS, Odds, new_portfolio, refining
from giza_widget.advice.shortlist import needs_no_odds, shortlist
from giza_widget.advice.unseen import is_lost_in_any_order
from giza_widget.engine.moves import DRAW, Move
from giza_widget.engine.position import Position
from giza_widget.solver.portfolio import Portfolio
from giza_widget.solver.search import solving
from giza_widget.solver.solution import Verdict
from giza_widget.support.words import listed
from giza_widget.support.work import Work, search_as_work

_ROUND = 16
"""Orders between two looks at whether the best move is safe to advise."""

_LONG_ROUND = 4 * _ROUND
"""Orders between two looks for a mistake. Each look is another chance of a false alarm."""

_TIES_NAMED = 2


@dataclass(frozen=True)
class Advice:
    verdict: Verdict = Verdict.UNKNOWN
    """It never rests on an unknown card."""
    move: Move | None = None
    why: str = ""
    """Empty if nothing is unknown, since the move then simply keeps the win."""


@dataclass(frozen=True)
class Weighed:
    """A move that was played, with the odds of the position that it was played in."""

    move: Move
    odds: Odds

    @property
    def better(self) -> Move | None:
        """A move that could be known to be clearly better, which makes this one a mistake."""
        return self.odds.clearly_better(self.move)

    @property
    def kept(self) -> float:
        return self.odds.share(self.move)

    @property
    def best(self) -> float:
        return max(map(self.odds.share, self.odds.moves))

    @property
    def cost(self) -> float:
        return self.odds.share(better) - self.kept if (better := self.better) else 0

    @property
    def text(self) -> str:
        if not (better := self.better):
            return f"its odds were {self.kept:.0%}, and no choice was clearly better"
        other = as_noun(better, self.odds.position)
        return f"its odds were {self.kept:.0%}, and {other} had {self.odds.share(better):.0%}"


class Adviser:
    """It keeps all that it finds, so that work which is cancelled goes on where it stopped."""

    def __init__(self, judge: Judge | None = None) -> None:
        self.judge = judge or Judge()
        self._sampled: dict[Position, Odds] = {}
        self._decided: dict[Position, Odds] = {}
        self._advice: dict[Position, Advice] = {}
        self._last_portfolio: dict[Position, Portfolio] = {}

    def odds(self, position: Position) -> Odds:
        """The odds that advice rests on, or else those from the orders tried so far."""
        return self._decided.get(position) or self._sampled.get(position) or Odds.untried(position)

    def has_odds(self, position: Position) -> bool:
        return position in self._decided

    def advice(self, position: Position) -> Advice | None:
        """The advice, once it is final."""
        return self._advice.get(position)

    def evaluating(self, position: Position) -> Iterator[Odds]:
        """Try orders until the best move is clear. Pauses and cancelling change nothing."""
        if position not in self._decided:
            for found in self._sampling(position):
                yield found
                if found.orders % _ROUND == 0 and found.is_decided:
                    break
            self._decided[position] = found
        yield self._decided[position]

    def advising(self, position: Position) -> Iterator[Advice]:
        if position not in self._advice:
            yield Advice()
            for advice in self._by_odds(position) if position.unknown else self._exact(position):
                yield advice
            self._advice[position] = advice
        yield self._advice[position]

    def advising_within(self, position: Position, time_limit: float) -> Work[Advice]:
        """Odds get no limit. They end by themselves, and fewer might not agree with a review."""
        return search_as_work(self.advising(position), None if position.unknown else time_limit)

    def weighing(self, position: Position, move: Move) -> Work[Weighed]:
        """A move that is behind gets more orders, until it is clear whether it was a mistake."""
        decided = yield from search_as_work(self.evaluating(position), None)
        for found in chain([decided], self._sampling(position, after=decided.orders)):
            weighed = Weighed(move, found)
            is_a_look = found is decided or found.orders % _LONG_ROUND == 0
            if is_a_look and (weighed.kept == weighed.best or weighed.better):
                break
            yield
        return weighed

    def _sampling(self, position: Position, after: int = 0) -> Iterator[Odds]:
        """Go through the rounds that were tried before, and then try more orders."""
        kept = self._sampled.get(position) or Odds.untried(position)
        yield from map(kept.first, range(after + _ROUND, kept.orders, _ROUND))
        for found in refining(kept, ORDERS, portfolio_for=self._portfolio_for):
            self._sampled[position] = found
            yield found

    def _portfolio_for(self, position: Position) -> Portfolio:
        """A portfolio learns which pairings win, so more orders of the same position reuse it."""
        if position not in self._last_portfolio:
            self._last_portfolio = {position: new_portfolio(position)}
        return self._last_portfolio[position]

    def _exact(self, position: Position) -> Iterator[Advice]:
        for solution in solving(position):
            self.judge.learn(position, solution.verdict)
            yield Advice(solution.verdict, solution.moves[0] if solution.moves else None)

    def _by_odds(self, position: Position) -> Iterator[Advice]:
        if position.is_won:
            yield Advice(Verdict.WINNABLE)
        elif is_lost_in_any_order(position):
            yield Advice(Verdict.UNWINNABLE)
        elif sure := needs_no_odds(position):
            yield Advice(Verdict.UNKNOWN, *sure)
        else:
            advice, shown = Advice(), 0
            for found in self.evaluating(position):
                if found.orders >= shown + _ROUND:
                    advice, shown = _best_of(found), found.orders
                yield advice
            yield _best_of(found)


def _best_of(found: Odds) -> Advice:
    best, position = found.best, found.position
    assert best
    share = found.share(best)
    if found.exact and not share:
        return Advice(Verdict.UNWINNABLE)
    others = sorted((move for move in found.moves if move != best), key=found.share, reverse=True)
    ties = [as_noun(move, position) for move in others if found.share(move) == share]
    if not ties:
        rival, theirs = as_noun(others[0], position), f"{found.share(others[0]):.0%}"
        against = "just ahead of" if theirs == f"{share:.0%}" else f"against {theirs} for"
        return Advice(move=best, why=f"It has the best odds: {share:.0%}, {against} {rival}.")
    same = f"{len(ties)} other moves" if len(ties) > _TIES_NAMED else listed(ties)
    tie = f"Its odds of {share:.0%} tie with {same}" if share else "No shuffle tried could be won"
    return Advice(move=best, why=f"{tie}, but {_tie_break(best, position)}.")


def _tie_break(best: Move, position: Position) -> str:
    if best == DRAW:
        return "a draw shows another card and uses none up"
    if best not in shortlist(position):
        return "none of them lies on more cards"
    if position.waste[-1] in best.cards:
        return "it uses the waste's top card before that is buried"
    return "it works towards using the waste's top card before that is buried"
