"""What the table can step through while the game stays as it is: a line, a search or a reason."""

from dataclasses import dataclass, field

from giza_widget.advice.contrast import as_noun
from giza_widget.advice.line import Line
from giza_widget.advice.reasons import Explanation
from giza_widget.advice.steps import Step
from giza_widget.drawing.sketch import Sketch
from giza_widget.engine.cards import Card
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict
from giza_widget.study.watching.recording import Recording, Scene


class Playback:
    """A recorded search, and the step of it that is on the table."""

    def __init__(self, recording: Recording, start: Node) -> None:
        self.recording, self.last = recording, recording.tree.last
        self._path = [(0, start)]
        """The search's nodes from the root to the one on show, each with its node of the game."""
        self.step = 0

    @property
    def step(self) -> int:
        return self._step

    @step.setter
    def step(self, step: int) -> None:
        self._step = step
        self.look_at(self.recording.tree.at[step])

    def look_at(self, node: int) -> None:
        """Put a node on the table, and leave the tree as it is at this step."""
        tree = self.recording.tree
        self.at = node
        self.scene_step = self._step if node == tree.at[self._step] else tree.created[node]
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

    def on_path(self, depth: int) -> int | None:
        return self._path[depth][0] if depth < len(self._path) else None

    def node_at(self, depth: int) -> Node:
        return self._path[depth][1]

    @property
    def node(self) -> Node:
        return self.node_at(-1)

    @property
    def marked(self) -> tuple[Card, ...] | Sketch | None:
        return self.scene.marked

    @property
    def narration(self) -> str:
        earlier = "" if self.scene_step == self._step else f"Step {self.scene_step:,}: "
        return earlier + self.scene.text


Track = Line | Playback


@dataclass
class Walkthrough:
    """A reason, and the step of it that is on the table. It may be open over a track."""

    reason: Explanation
    start: Node
    is_hindsight: bool = False
    """It uses cards that a saved page's reader has not seen."""
    at: int = 0
    own_title: str | None = None
    captions: dict[int, str] = field(default_factory=dict)
    """An author's words for a step, in place of its own."""

    def go_to(self, step: int) -> None:
        self.at = min(max(step, 0), len(self.reason.steps) - 1)

    @property
    def title(self) -> str:
        move, is_lost = self.reason.move, self.reason.verdict is Verdict.UNWINNABLE
        if self.own_title is not None:
            return self.own_title
        if not move:
            return "Why it is lost"
        return f"Why {as_noun(move, self.reason.position)} {'loses' if is_lost else 'is safe'}"

    @property
    def texts(self) -> list[str]:
        return [self.captions.get(at, step.text) for at, step in enumerate(self.reason.steps)]

    @property
    def step(self) -> Step:
        return self.reason.steps[self.at]

    @property
    def node(self) -> Node:
        """The reason for a move has steps both before it and after it."""
        move = self.reason.move
        if not move or self.step.position is self.reason.position:
            return self.start
        return self.start.children.get(move) or self.start.after(move)

    @property
    def marked(self) -> Sketch:
        return self.step.sketch
