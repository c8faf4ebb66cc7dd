"""Why a position is lost: the smallest set of facts that is lost by itself."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from html import escape
from itertools import combinations

from giza_widget.advice.sentences import Reason, knot, plain_reason, too_late
from giza_widget.drawing.picture import image_tag, picture
from giza_widget.engine.cards import Card
from giza_widget.engine.deal import Deal
from giza_widget.engine.game import Game
from giza_widget.engine.layout import slots_in
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Fact, facts_of
from giza_widget.solver.aims import MostCards
from giza_widget.solver.anytime import TIME_LIMIT, finish
from giza_widget.solver.problem import Problem
from giza_widget.solver.search import Deciding, position_of, solving
from giza_widget.solver.solution import Verdict
from giza_widget.solver.trials import Trials


@dataclass(frozen=True)
class Explanation:
    position: Position
    verdict: Verdict
    text: str
    cards: tuple[Card, ...] = ()
    """The cards to look at."""
    facts: tuple[Fact, ...] = ()
    """A smallest set of facts that is lost by itself. Empty if the stock's order is to blame."""

    def _repr_html_(self) -> str:
        table = image_tag(picture(self.position, self.cards), self.position.deal.title)
        return f"{table}<p>{escape(self.text)}</p>"


def explain(
    start: Deal | Position | Game, /, *, time_limit: float | None = TIME_LIMIT
) -> Explanation:
    """Why a position is lost, in words that can be checked on the table.

    >>> explain(Deal.numbered(9, "giza")).verdict
    'unwinnable'
    """
    return finish(explaining(position_of(start)), time_limit)


def explaining(position: Position) -> Iterator[Explanation]:
    answer = Explanation(position, Verdict.UNKNOWN, "The search stopped before it found out.")
    for solution in solving(position):
        if solution.verdict is Verdict.WINNABLE:
            text = "The game is won." if position.is_won else "It is not lost: it can still be won."
            yield Explanation(position, solution.verdict, text)
            return
        yield answer
    answer = Explanation(
        position, Verdict.UNWINNABLE, "It is lost, but time ran out before the reason was found."
    )

    def is_lost(problem: Problem) -> Generator[Explanation, None, bool]:
        deciding = Deciding(problem)
        for _ in deciding.steps():
            yield answer
        yield answer
        return deciding.pairs is None

    def told(reason: Reason, facts: tuple[Fact, ...] = ()) -> Explanation:
        return replace(answer, text=reason.text, cards=position.cards_in(reason.slots), facts=facts)

    values = {card.value for card in position.cards_in(position.remaining)}
    in_play = [fact for fact in facts_of(position.rules.target) if fact[0] in values]
    if not (yield from is_lost(Problem(position, in_play))):
        yield told(too_late(position, _out_of_reach(position)))
        return

    smallest: list[Problem] = []
    for size in range(1, len(in_play) + 1):
        for facts in combinations(in_play, size):
            if (yield from is_lost(problem := Problem(position, facts))):
                smallest.append(problem)
        if smallest:
            break

    plain = [(reason, problem) for problem in smallest if (reason := plain_reason(problem))]
    if plain:
        reason, problem = min(plain, key=lambda found: (found[0].depth, len(found[0].text)))
    else:
        # Set loose every card whose place on the table plays no part.
        problem = smallest[0]
        for slot in reversed([*slots_in(problem.cards)]):
            if (yield from is_lost(looser := replace(problem, loose=problem.loose | 1 << slot))):
                problem = looser
        reason = knot(problem)
    yield told(reason, tuple(problem.only or ()))


def _out_of_reach(position: Position) -> int:
    """The goal's cards that stay even if every card may serve all its partners at once."""
    problem = Problem(position)
    pairs = {pair for ways in MostCards(problem).choices() for way in ways for pair in way}
    trials = Trials(problem, dict.fromkeys(pairs, 1), everyone=1)
    for slot in trials.turns():
        trials.turn(slot)
    return sum(1 << slot for slot in slots_in(problem.goal) if not trials.gone[slot])
