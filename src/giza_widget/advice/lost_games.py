"""Where a game was lost, and by which kind of trap."""

from collections import Counter
from collections.abc import Iterable, Sequence

from giza_widget.advice.judge import Judge
from giza_widget.advice.traps import traps_in
from giza_widget.engine.game import Game
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict
from giza_widget.support.work import Work


def count_winnable(nodes: Sequence[Node], judge: Judge) -> Work[int]:
    """A lost game stays lost, so the first lost position can be found by halving."""
    last_won, first_lost, probe = -1, len(nodes), 0
    while first_lost - last_won > 1:
        yield from judge.judging([nodes[probe].position])
        if judge.verdict(nodes[probe].position) is Verdict.WINNABLE:
            last_won = probe
        else:
            first_lost = probe
        probe = (last_won + first_lost) // 2
    return first_lost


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
