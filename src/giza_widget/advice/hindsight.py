"""Whether a verdict rests on stock cards that the player has not seen."""

from functools import lru_cache

from giza_widget.engine.position import Position
from giza_widget.engine.rules import facts_of
from giza_widget.solver.problem import Problem
from giza_widget.solver.search import Deciding
from giza_widget.solver.solution import Verdict


def as_hindsight(text: str, applies: bool, *, looking_back: bool = False) -> str:
    """`text`, with the warning if it applies."""
    have = "had" if looking_back else "have"
    warning = f"This is hindsight: it relies on stock cards you {have} not seen."
    return f"{text} {warning}" if applies else text


def hides_cards(position: Position) -> bool:
    # A single unseen card can be worked out from the rest.
    return len(position.unseen) > 1 and not position.is_won


def is_hindsight(position: Position, verdict: Verdict) -> bool:
    """For a lost position this takes a search."""
    if verdict is Verdict.UNKNOWN or not hides_cards(position):
        return False
    return verdict is Verdict.WINNABLE or not is_lost_in_any_order(position)


@lru_cache(maxsize=64)
def is_lost_in_any_order(position: Position) -> bool:
    deciding = Deciding(Problem(position, facts_of(position.rules.target)))
    for _ in deciding.steps():
        pass
    return deciding.pairs is None
