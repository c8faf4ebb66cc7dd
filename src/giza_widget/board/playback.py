"""A recorded search on the board, to step through. Like a line, it leaves the game as it is."""

from giza_widget.drawing.sketch import Sketch
from giza_widget.engine.cards import Card
from giza_widget.engine.tree import Node
from giza_widget.study.watching.story import Scene, Story


class Playback:
    def __init__(self, story: Story, start: Node) -> None:
        self.story, self.last = story, story.tree.last
        self._path = [(0, start)]
        """The search's nodes from the root to the one on show, each with its node of the game."""
        self.step = 0

    @property
    def step(self) -> int:
        return self._step

    @step.setter
    def step(self, step: int) -> None:
        self._step = step
        self.look_at(self.story.tree.at[step])

    def look_at(self, node: int) -> None:
        """Put a node on the table, and leave the tree as it is at this step."""
        tree = self.story.tree
        self.at = node
        self.scene_step = self._step if node == tree.at[self._step] else tree.born[node]
        self.scene: Scene = self.story.scene(self.scene_step)
        climbed = []
        while tree.depth[node] >= len(self._path) or self._path[tree.depth[node]][0] != node:
            climbed.append(node)
            node = tree.parent[node]
        del self._path[tree.depth[node] + 1 :]
        for node in reversed(climbed):
            above = self._path[-1][1]
            if move := self.story.move(node):
                above = Node(self.story.position(node), move, above, depth=above.depth + 1)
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
