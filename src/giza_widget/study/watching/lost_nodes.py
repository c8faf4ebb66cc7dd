"""Finding the nodes of a recorded search whose positions cannot be won."""

from giza_widget.advice.judge import Judge
from giza_widget.advice.lost_games import first_lost
from giza_widget.solver.solution import Verdict
from giza_widget.study.watching.recording import Recording
from giza_widget.study.watching.search_tree import NO_NODE
from giza_widget.support.work import Work


class LostNodes:
    """Only the nodes that are asked about are judged, and none under one that is lost."""

    def __init__(self, recording: Recording) -> None:
        self._recording, self._judge = recording, Judge()
        self._lost_from: dict[int, int | None] = {NO_NODE: None}
        """For each node that has been judged, the depth at which its path was first lost."""

    def is_known(self, node: int) -> bool:
        return node in self._lost_from

    def lost_from(self, node: int) -> int | None:
        """Return the depth at which its path was lost. None if it is winnable or not yet judged."""
        return self._lost_from.get(node)

    def judging(self, node: int) -> Work[None]:
        """Judge a node and those above it."""
        tree, above, path = self._recording.tree, node, []
        while not self.is_known(above):
            path.append(above)
            above = tree.parent[above]
        path.reverse()
        lost_from, winnable = self._lost_from[above], 0
        if lost_from is None:
            # The node itself comes first, since if it can be won, so can all above it.
            winnable = yield from first_lost(
                len(path), lambda at: self._is_lost(path[at]), probe=len(path) - 1
            )
            lost_from = tree.depth[path[winnable]] if winnable < len(path) else None
        for at, each in enumerate(path):
            self._lost_from[each] = None if at < winnable else lost_from

    def _is_lost(self, node: int) -> Work[bool]:
        if (is_lost := self._recording.is_lost(node)) is not None:
            return is_lost
        position = self._recording.position(node)
        yield from self._judge.judging([position])
        return self._judge.verdict(position) is Verdict.UNWINNABLE
