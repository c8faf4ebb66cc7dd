"""Whether a verdict rests on stock cards that the player has not seen."""

from functools import lru_cache

from giza_widget.engine.position import Position
from giza_widget.engine.rules import facts_of
from giza_widget.solver.puzzle import Puzzle
from giza_widget.solver.search import Deciding
from giza_widget.solver.solution import Verdict


def is_hindsight(position: Position, pass_number: int, verdict: Verdict) -> bool:
    # A single unseen card can be worked out from the rest.
    if verdict is Verdict.UNKNOWN or position.is_won or len(position.unseen(pass_number)) < 2:
        return False
    return verdict is Verdict.WINNABLE or not _is_lost_in_any_order(position)


@lru_cache(maxsize=64)
def _is_lost_in_any_order(position: Position) -> bool:
    deciding = Deciding(Puzzle(position, facts_of(position.rules.target)))
    for _ in deciding.steps():
        pass
    return deciding.pairs is None
