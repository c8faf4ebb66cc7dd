"""Finding the nodes of a recorded search whose positions cannot be won."""

from collections.abc import Iterable

from giza_widget.advice.judge import Judge
from giza_widget.solver.solution import Verdict
from giza_widget.study.watching.recording import Recording
from giza_widget.support.work import Work


class LostPositions:
    """Only the nodes that are asked about are judged, and none under one that is lost."""

    def __init__(self, recording: Recording) -> None:
        self._recording, self._judge = recording, Judge()
        self._lost_from: dict[int, int | None] = {}
        """For each node that has been judged, the depth at which its path was first lost."""

    def is_known(self, node: int) -> bool:
        parent = self._recording.tree.parent[node]
        if node not in self._lost_from and self._lost_from.get(parent) is not None:
            self._lost_from[node] = self._lost_from[parent]
        return node in self._lost_from

    def lost_from(self, node: int) -> int | None:
        """Return the depth at which its path was lost. None if it is winnable or not yet judged."""
        return self._lost_from[node] if self.is_known(node) else None

    def judging(self, nodes: Iterable[int]) -> Work[None]:
        """Store each verdict as it is found, since every step of the playback cancels this work."""
        yield
        for node in nodes:
            unknown = []
            while node >= 0 and not self.is_known(node):
                unknown.append(node)
                node = self._recording.tree.parent[node]
            for node in reversed(unknown):
                if not self.is_known(node):
                    is_lost = yield from self._is_lost(node)
                    self._lost_from[node] = self._recording.tree.depth[node] if is_lost else None

    def _is_lost(self, node: int) -> Work[bool]:
        if (is_lost := self._recording.is_lost(node)) is not None:
            return is_lost
        position = self._recording.position(node)
        yield from self._judge.judging([position])
        return self._judge.verdict(position) is Verdict.UNWINNABLE
