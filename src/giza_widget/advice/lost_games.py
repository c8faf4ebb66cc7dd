"""Where a game was lost, and by which kind of trap."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from giza_widget.advice.judge import Judge
from giza_widget.advice.traps import traps_in
from giza_widget.engine.game import Game
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict
from giza_widget.support.work import Work


def first_lost(length: int, is_lost: Callable[[int], Work[bool]], probe: int = 0) -> Work[int]:
    """Find where a line is first lost, or return its length. `probe` is the place to try first.

    A lost game stays lost, so the place can be found by halving.
    """
    last_won, lost = -1, length
    while lost - last_won > 1:
        if (yield from is_lost(probe)):
            lost = probe
        else:
            last_won = probe
        probe = (last_won + lost) // 2
    return lost


def count_winnable(nodes: Sequence[Node], judge: Judge) -> Work[int]:
    def is_lost(at: int) -> Work[bool]:
        yield from judge.judging([nodes[at].position])
        return judge.verdict(nodes[at].position) is not Verdict.WINNABLE

    return first_lost(len(nodes), is_lost)


def count_traps(games: Iterable[Game]) -> Work[Counter[str | None]]:
    """Count the games that a move lost, by the name of its trap. None is for those with no name."""
    counts = Counter[str | None]()
    for game in games:
        nodes = game.tree.here.path()
        kept = 0 if game.start.unknown else (yield from count_winnable(nodes, Judge()))
        if 0 < kept < len(nodes):
            traps = traps_in(nodes[kept].position)
            counts[traps[0].kind.name if traps else None] += 1
    return counts
