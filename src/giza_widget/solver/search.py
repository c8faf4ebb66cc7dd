"""The solver's questions: can it be won, in how few moves, how far, and for what score?"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from threading import Event

from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.score import REMOVAL
from giza_widget.solver.aims import AnyWin, FewestMoves, MostCards
from giza_widget.solver.apex import ApexSearch, GaveUp
from giza_widget.solver.challenges import BestScore, MostOfARank, read_aim, read_goal
from giza_widget.solver.goals import ways_to_gain
from giza_widget.solver.lines import cheapest_line, natural_line, shortest_line
from giza_widget.solver.narrowing import Narrowing
from giza_widget.solver.problem import Pair, Problem
from giza_widget.solver.solution import Solution, Verdict, gain
from giza_widget.solver.workings import WATCHER, Decided, Tell
from giza_widget.support.errors import GizaError, InvalidDeal
from giza_widget.support.words import quoted
from giza_widget.support.work import TIME_LIMIT, Work, best_answer

APEX_ALLOWANCE = 800
"""Positions after which the general search is likely to be the quicker one."""


def solve(
    start: Deal | Position | Game,
    /,
    *,
    shortest: bool = False,
    time_limit: float | None = TIME_LIMIT,
    cancel: Event | None = None,
) -> Solution:
    """Find a winning line, or prove that there is none.

    >>> solve(Deal.numbered(2, "giza")).verdict
    'winnable'

    `shortest=True` looks for the fewest moves. A search that runs out of time, or whose `cancel`
    is set, returns what it has: an "unknown" verdict, or a line that is not `optimal`.
    """
    return best_answer(solving(position_of(start), shortest=shortest), time_limit, cancel)


def best_line(
    start: Deal | Position | Game,
    /,
    *,
    aim: str | int = "cards",
    goal: int | None = None,
    time_limit: float | None = TIME_LIMIT,
    cancel: Event | None = None,
) -> Solution:
    """The line that clears the most cards: a win, if there is one.

    >>> best_line(Deal.numbered(1, "giza")).cleared
    34

    With `aim="score"` it is the line that scores most, and with a rank such as `aim="A"` the one
    that removes most cards of it. With `goal`, it is the shortest line that gains that many more
    points or cards, or else the one that comes nearest.
    """
    position = position_of(start)
    aim = read_aim(aim, position.rules)
    search = aiming(position, aim) if goal is None else meeting(position, aim, read_goal(goal, aim))
    return best_answer(search, time_limit, cancel)


def position_of(start: object) -> Position:
    if isinstance(start, Deal):
        return start.start()
    if isinstance(start, Game):
        return start.position
    if isinstance(start, Position):
        return start
    raise GizaError(
        "Expected a deal or a position, like Deal.numbered(617) or board.position, "
        f"not {quoted(start)}."
    )


def require_known(position: Position) -> Position:
    if position.unknown:
        raise InvalidDeal(
            f"{position.unknown} cards of the stock are unknown, and a line or a verdict would "
            "rest on their order. Use odds or hint, or name them with reveal."
        )
    return position


class Deciding:
    """The search for a winning pairing of a problem."""

    def __init__(self, problem: Problem, tell: Tell | None = None) -> None:
        self.pairs: list[Pair] | None = None
        self.nodes = 0
        position = problem.position
        if position.rules.passes is None:
            # Without a limit, the place in the stock changes nothing. Leaving it out means that
            # the pairing stays the same from draw to draw, so hints cannot go round in circles.
            problem = replace(problem, position=position.rewound(pass_number=1))
        self._problem, self._tell = problem, tell

    def steps(self) -> Work[None]:
        problem = self._problem
        if not problem.position.rules.has_stock and problem.goal == problem.cards:
            apex = ApexSearch(problem, APEX_ALLOWANCE, self._tell)
            try:
                self.pairs = apex.winning_pairs()
                return
            except GaveUp:
                yield
            finally:
                self.nodes = apex.nodes
        narrowing = Narrowing(AnyWin(problem), limit=1, tell=self._tell)
        yield from narrowing.steps()
        self.pairs, self.nodes = narrowing.best, self.nodes + narrowing.nodes


def solving(position: Position, *, shortest: bool = False) -> Iterator[Solution]:
    if position.is_won:
        yield Solution(position, Verdict.WINNABLE, optimal=True)
        return
    require_known(position)
    unknown = Solution(position)
    yield unknown
    tell = WATCHER.get()(position)
    deciding = Deciding(Problem(position), tell)
    for _ in deciding.steps():
        yield unknown
    if tell:
        tell(Decided(deciding.pairs))
    if deciding.pairs is None:
        yield Solution(position, Verdict.UNWINNABLE, nodes=deciding.nodes)
        return

    line = natural_line(position, deciding.pairs)
    all_wins_alike = position.rules.goal == "all" and not position.rules.has_stock
    win = Solution(position, Verdict.WINNABLE, line, all_wins_alike, deciding.nodes)
    yield win
    if shortest and not win.optimal:
        search = Narrowing(FewestMoves(Problem(position)), limit=len(line), tell=tell)
        for pairs, is_final in _improvements(search):
            line = shortest_line(position, pairs) if pairs else line
            yield replace(win, moves=line, optimal=is_final, nodes=win.nodes + search.nodes)


def clearing_most(position: Position, *, shortest: bool = False) -> Iterator[Solution]:
    for solution in solving(position, shortest=shortest):
        yield replace(solution, optimal=solution.verdict is Verdict.WINNABLE)
    if solution.verdict is Verdict.WINNABLE:
        return
    # Being lost, the position leaves a card at least. In Giza that card's partner stays too.
    floor = 2 if position.rules.goal == "all" and not position.rules.has_stock else 1
    aim, tell = MostCards(Problem(position)), WATCHER.get()(position)
    search = Narrowing(aim, limit=position.goal_size + 1, floor=floor, tell=tell)
    line = solution.moves
    for pairs, is_final in _improvements(search):
        line = line if pairs is None else natural_line(position, pairs)
        yield replace(solution, moves=line, optimal=is_final, nodes=solution.nodes + search.nodes)


def aiming(position: Position, aim: str | int, *, shortest: bool = False) -> Iterator[Solution]:
    if aim == "cards":
        yield from clearing_most(position, shortest=shortest)
        return
    for solution in solving(position):
        solution = replace(solution, aim=aim, optimal=position.is_won)
        yield solution
    if position.is_won:
        return
    problem, can_win = Problem(position), solution.verdict is Verdict.WINNABLE
    challenge = (
        MostOfARank(problem, aim, can_win=can_win)
        if isinstance(aim, int)
        else BestScore(problem, can_win=can_win)
    )
    line = solution.moves
    search = Narrowing(challenge, challenge.cost_of(solution.end), tell=WATCHER.get()(position))
    for pairs, is_final in _improvements(search):
        line = line if pairs is None else cheapest_line(position, pairs, challenge.cost_of)
        best = replace(solution, moves=line, optimal=is_final, nodes=solution.nodes + search.nodes)
        yield best
    if can_win and not best.end.is_won:  # the rank is done with, and there may yet be a win
        for rest in solving(best.end):
            yield replace(best, moves=line + rest.moves)


def meeting(position: Position, aim: str | int, goal: int) -> Iterator[Solution]:
    """Find a line that gains `goal`, or as much as any can, and then the shortest that does."""
    line: tuple[Move, ...] = ()
    gained = 0
    for most in aiming(position, aim):
        if most.moves is not line:
            line, gained = most.moves, most.gain
        yield (best := replace(most, goal=goal, optimal=False))
        if gained >= goal:
            break
    wanted = min(gained, goal if isinstance(aim, int) else goal + -goal % REMOVAL)

    def shortfall(end: Position) -> int:
        return max(0, wanted - gain(position, end, aim))

    ends = accumulate(line, Position.after, initial=position)
    line = line[: next(length for length, end in enumerate(ends) if not shortfall(end))]
    for way, floor in ways_to_gain(position, aim, wanted) if line else ():
        for pairs, _ in _improvements(Narrowing(way, limit=len(line), floor=floor)):
            line = line if pairs is None else cheapest_line(position, pairs, shortfall)
            yield replace(best, moves=line)
    best = replace(best, moves=line, optimal=True)
    yield best
    for rest in solving(best.end) if best.verdict is Verdict.WINNABLE else ():
        yield replace(best, gives_up_win=rest.verdict is Verdict.UNWINNABLE)


def _improvements(search: Narrowing) -> Iterator[tuple[list[Pair] | None, bool]]:
    """At each pause: the best pairing if it is a new one, and whether the search is over."""
    reported = None
    for _ in search.steps():
        yield (None if search.best is reported else search.best), False
        reported = search.best
    yield (None if search.best is reported else search.best), True
