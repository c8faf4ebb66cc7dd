"""The table of one game. It shows the game's position, or a step of a track or walkthrough."""

from itertools import takewhile

from giza_widget.advice.line import Line
from giza_widget.board import messages
from giza_widget.board.jobs import Jobs
from giza_widget.board.status import Status
from giza_widget.board.tracks import Playback, Track, Walkthrough
from giza_widget.engine.game import Game
from giza_widget.engine.moves import Move, removal
from giza_widget.engine.position import Position
from giza_widget.engine.tree import Node
from giza_widget.storage.options import Options


class Table:
    """Call its methods inside a transaction."""

    def __init__(self, game: Game, status: Status, jobs: Jobs, options: Options) -> None:
        self.game, self._status, self._jobs, self._options = game, status, jobs, options
        self.track: Track | None = None
        self.last_track: Track | None = None
        """It outlasts `track`, so that a slider linked to `step` can bring it back."""
        self.walkthrough: Walkthrough | None = None
        self.solver_lines: dict[Node, Line] = {}
        """The lines that Solve has found, by the node that each starts from."""
        self._announced = game.tree.here
        """The node that the last message was about."""
        self.has_peeked = False
        self._deal = game.deal

    @property
    def line(self) -> Line | None:
        return self.track if isinstance(self.track, Line) else None

    @property
    def node(self) -> Node:
        """The node on show: that of the walkthrough or the track, or else the game's."""
        shown = self.walkthrough or self.track
        return shown.node if shown else self.game.tree.here

    @property
    def position(self) -> Position:
        return self.node.position

    # What the player has seen

    @property
    def known(self) -> Position:
        """The position on show, as the player knows it. All advice starts from this."""
        return self.known_at(self.node)

    def known_at(self, node: Node) -> Position:
        """A line or a search shows the stock as it goes, so nothing is unseen beside one."""
        position = node.position
        if not position.unseen:
            return position
        return position.veiled(0 if self.track else self.game.tree.unseen)

    @property
    def can_peek(self) -> bool:
        return self.game.tree.unseen > 1 and not self.game.deal.unknown

    def peek(self) -> None:
        """Let the player see the whole stock, for the rest of this game."""
        if self.can_peek:
            self.game.tree.unseen, self.has_peeked = 0, True
            self.game.tree.go(self.game.tree.here)  # Other boards and the autosave hear of it.

    # Moves

    def play(self, move: Move | str) -> None:
        """Make the player's move, with the kings that it frees if they go automatically.

        A line steps on if this is its coming move. Any other move leaves it.
        """
        move, tree, line = self.position.read_move(move), self.game.tree, self.line
        if self.node is not tree.here:
            self.position.after(move)  # An illegal move is refused before the track is taken over.
        is_on_line = line and (self.position, move) == (line.node.position, line.coming)
        node = tree.grow(self._join_to_game(), move)
        if not (line and is_on_line):
            tree.go(self._after_kings(node))
            return
        # The line may leave a king that the aid would take.
        kings = takewhile(lambda it: len(it.cards) == 1, line.moves[line.step + 1 :])
        for king in kings if self._options.has_aid("kings") else ():
            node = tree.grow(node, king, automatic=True)
        tree.go(node)
        self._reopen(line)

    def _reopen(self, line: Line) -> None:
        """Bring a line back at the game's position, since every move of the game closes it."""
        if (step := line.step_at(self.game.position)) is not None:
            line.step, said = step, self._status.message
            self.show(line)
            self._status.say(said)

    @property
    def is_game_on_line(self) -> bool:
        """Whether the game has been played along the line, as far as the step on show."""
        return bool(self.line and self.line.step and self.position == self.game.position)

    @property
    def can_undo(self) -> bool:
        return bool(self.node.parent or (self.track and self.track.step))

    @property
    def can_redo(self) -> bool:
        return self.track.step < self.track.last if self.track else bool(self.node.last_played)

    def undo(self) -> bool:
        if (line := self.line) and self.is_game_on_line and self.game.undo():
            self._reopen(line)
            return True
        if self.track and self.track.step:
            self.step_to(self.track.step - 1)
            return True
        self._go_to_walkthrough()
        return self.game.undo()

    def redo(self) -> bool:
        if not self.track:
            self._go_to_walkthrough()
            return self.game.redo()
        if has_more := self.can_redo:
            self.step_to(self.track.step + 1)
        return has_more

    def _go_to_walkthrough(self) -> None:
        """Undo and redo go on from the place in the game that an open walkthrough is about."""
        if self.walkthrough:
            self.game.tree.go(self.game.tree.way_to(self.node)[0])

    def restart(self) -> None:
        self.game.restart()
        said = self._status.message
        self.take_free_kings()
        self._status.say(said)

    def take_free_kings(self) -> None:
        """Apply the aid that takes kings. After the start, that is a move which Undo takes back."""
        if self.node is self.game.tree.here and (king := self._automatic_king(self.position)):
            if self.node.parent:
                self.play(king)
            else:
                self.game.tree.go(self._after_kings(self.node))

    def _after_kings(self, node: Node) -> Node:
        while king := self._automatic_king(node.position):
            # A king that the player once chose here is still the player's move.
            known = node.children.get(king)
            is_chosen = known is not None and not known.automatic and not node.chosen().parent
            node = self.game.tree.grow(node, king, automatic=not is_chosen)
        return node

    def _automatic_king(self, position: Position) -> Move | None:
        """Find a king to take, but not one that ends the game while other cards could score."""
        if not self._options.has_aid("kings") or position.is_won:
            return None
        kings = (card for card in position.free_cards if card.value == position.rules.target)
        ends = ((king, position.after(king)) for king in map(removal, kings))
        return next((king for king, end in ends if not (end.is_won and end.remaining)), None)

    # Tracks and walkthroughs

    def show(self, track: Track | None) -> None:
        """Show a track at its step, or with None the game. Any walkthrough closes."""
        if self._deal is not self.game.deal:  # A card has been named, so the old lines are wrong.
            self._deal, self.last_track, self.solver_lines = self.game.deal, None, {}
        self.track, self.walkthrough = track, None
        self.last_track = track or self.last_track
        if isinstance(track, Line) and track.by_solver:
            self.solver_lines[track.nodes[0]] = track
        before, self._announced = self._announced, self.node
        self._jobs.drop_search()
        if isinstance(track, Playback):
            self._status.say(track.narration)
        else:
            self._status.say(messages.change(before, self.node, self._status.language))

    def replace_track(self, track: Track | None) -> None:
        self.last_track = None
        self.show(track)

    def step_to(self, step: int) -> None:
        if self.track and (step != self.track.step or self.walkthrough):
            self.track.step = step
            self.show(self.track)

    def set_walkthrough(self, walkthrough: Walkthrough | None) -> None:
        self.walkthrough = walkthrough

    def take_over(self) -> None:
        """Make the track, as far as it has been shown, the player's own."""
        self.game.tree.go(self._join_to_game())

    def _join_to_game(self) -> Node:
        """Add the moves that lead to the node on show to the game's tree."""
        tree, by_solver = self.game.tree, bool(self.line and self.line.by_solver)
        node, moves = tree.way_to(self.node)
        for move in moves:
            node = tree.grow(node, move, by_solver=by_solver)
        if self.walkthrough:
            tree.follow(node)
        self._announced = node
        return node
