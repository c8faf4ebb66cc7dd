"""What the table can step through while the game stays as it is: a line, a search or a reason."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from giza_widget.advice.contrast import as_noun
from giza_widget.advice.explanation import Explanation
from giza_widget.advice.line import Line
from giza_widget.advice.steps import Step
from giza_widget.board.messages import Message
from giza_widget.board.protocol import offer
from giza_widget.drawing.sketch import Sketch
from giza_widget.engine.cards import Card
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict
from giza_widget.study.watching.recording import Recording, Scene


class Playback:
    """Recorded searches from one start, on one clock. The table follows one of them."""

    def __init__(self, recordings: Sequence[Recording], start: Node) -> None:
        self._recordings, self.last = recordings, max(each.tree.last for each in recordings)
        self.followed = 0
        self._path = [(0, start)]
        """The search's nodes from the root to the one on show, each with its node of the game."""
        self.step = 0

    @property
    def recording(self) -> Recording:
        return self._recordings[self.followed]

    @property
    def step(self) -> int:
        return self._step

    @step.setter
    def step(self, step: int) -> None:
        self._step, search = step, self.followed
        winners = [at for at, each in enumerate(self._recordings) if each.tree.win is not None]
        if step == self.last and winners and search not in winners:
            search = winners[0]
        self.look_at(self.node_of_step(search), search)

    def node_of_step(self, search: int) -> int:
        """A search that has ended stays on its win."""
        tree = self._recordings[search].tree
        if self._step < tree.last:
            return tree.at[self._step]
        return tree.at[-1] if tree.win is None else tree.win

    def look_at(self, node: int, search: int) -> None:
        """Put a node on the table, and leave the trees as they are at this step."""
        if search != self.followed:
            self.followed, self._path = search, self._path[:1]
        tree = self.recording.tree
        step, self.at = min(self._step, tree.last), node
        self.scene_step = step if node == tree.at[step] else tree.created[node]
        self.scene: Scene = self.recording.scene(self.scene_step)
        climbed = []
        while tree.depth[node] >= len(self._path) or self._path[tree.depth[node]][0] != node:
            climbed.append(node)
            node = tree.parent[node]
        del self._path[tree.depth[node] + 1 :]
        for node in reversed(climbed):
            above = self._path[-1][1]
            if move := self.recording.move(node):
                above = Node(self.recording.position(node), move, above, depth=above.depth + 1)
            self._path.append((node, above))

    def on_path(self, depth: int) -> int:
        return self._path[depth][0]

    def node_at(self, depth: int) -> Node:
        return self._path[depth][1]

    @property
    def node(self) -> Node:
        return self.node_at(-1)

    @property
    def marked(self) -> tuple[Card, ...] | Sketch | None:
        return self.scene.marked

    @property
    def narration(self) -> Message:
        if (step := self.scene_step) == self._step:
            return Message(self.scene.text, "move")
        back = offer(f"Go to step {step:,}", "step_to", step=step)
        return Message(f"Step {step:,}: {self.scene.text}", "move", offers=(back,))


Track = Line | Playback


@dataclass
class Walkthrough:
    """A reason, and the frame of it that is on the table. It may be open over a track.

    Frame 0 is the summary. Then come the steps that play on to the jam, and those of the proof.
    """

    reason: Explanation
    start: Node
    is_hindsight: bool = False
    """It uses cards that a saved page's reader has not seen."""
    at: int = 0
    own_title: str | None = None
    captions: dict[int, str] = field(default_factory=dict)
    """An author's words for a step, in place of its own."""

    def __post_init__(self) -> None:
        reason = self.reason
        played_on = reason.jam.steps if reason.jam else ()
        self.frames = reason.opening, *played_on, *reason.proof
        self.jam_frames = range(1, 1 + len(played_on))
        self.proof_frames = range(self.jam_frames.stop, len(self.frames))
        self.numbered = self.proof_frames or self.jam_frames or range(1)
        """The frames that captions and a saved page's address count, from 1."""

    @property
    def listed(self) -> range:
        """The frames that can be stepped through from here. A short proof opens by itself."""
        if not self.reason.jam and self.reason.is_proof_open:
            return range(len(self.frames))
        parts = self.jam_frames, self.proof_frames
        return next((frames for frames in parts if self.at in frames), range(1))

    @property
    def title(self) -> str:
        move, verdict = self.reason.move, self.reason.verdict
        if self.own_title is not None:
            return self.own_title
        if not move:
            return "Why it is lost"
        name = as_noun(move, self.reason.position)
        if verdict is Verdict.UNKNOWN:
            return f"The odds of {name}"
        return f"Why {name} {'loses' if verdict is Verdict.UNWINNABLE else 'is safe'}"

    def text(self, frame: int) -> str:
        return self.captions.get(frame - self.numbered.start, self.frames[frame].text)

    @property
    def step(self) -> Step:
        return self.frames[self.at]

    @property
    def node(self) -> Node:
        """Follow the reason's moves to the step's table. It may hide cards that the game shows."""
        node, moves = self.start, iter(self.reason.line)
        while replace(self.step.position, deal=node.position.deal) != node.position:
            move = next(moves)
            node = node.children.get(move) or node.after(move)
        return node

    @property
    def marked(self) -> Sketch:
        return self.step.sketch
