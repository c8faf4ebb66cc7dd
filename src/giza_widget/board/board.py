"""What all features share: the game, whatever is on show, the mode and the last message."""

from collections.abc import Callable, Mapping
from typing import cast

from giza_widget.advice.line import Line
from giza_widget.board import messages
from giza_widget.board.changes import Changes
from giza_widget.board.events import Dealt, Ended, Event, ModeChanged, Moved
from giza_widget.board.feature import DealSource, F, Feature
from giza_widget.board.kept import Kept
from giza_widget.board.messages import Message
from giza_widget.board.mode import Mode
from giza_widget.board.playback import Playback
from giza_widget.board.scenery import Look
from giza_widget.board.walkthrough import Walkthrough
from giza_widget.engine.game import Game
from giza_widget.engine.moves import Move, removal
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.engine.tree import Node
from giza_widget.storage.options import Options
from giza_widget.support.languages import ENGLISH
from giza_widget.support.lock import locked

Track = Line | Playback
"""What the board steps through in place of the game."""


class Board:
    """It has no game until the first `start`, so that its features can be set up and deal one."""

    kept: Kept
    track: Track | None
    last_track: Track | None
    walkthrough: Walkthrough | None
    """It may be open over a track, and closes as soon as anything else is shown."""
    message: Message
    _shown: Node
    """The place that the last message was about."""
    _game_at: Node

    def __init__(
        self, modes: Mapping[str, Mode], mode: Mode, options: Options | None = None
    ) -> None:
        self.modes, self.mode, self.options = modes, mode, options or Options()
        self.changes = Changes(self._settle, self.say, self._own_up)
        self.jobs = self.changes.jobs
        self.look = Look()
        self.language = ENGLISH
        self.draft_rules: Rules | None = None
        """Those of a position that is being set up, which the table is then laid out for."""
        self.takes_kings = False
        self.is_disabled = False
        """It takes no request from a page."""
        self.owner: str | None = None
        """The learner whose turn it is; None for an ordinary player."""
        self.cell = ""
        """Stands for the arguments that the board was made with."""
        self.serial = 0
        """Counts the games shown, so that a request for an earlier one can be told apart."""
        self.messages_said = 0
        self._next_games_mode: Mode | None = None
        self._stop_listening: Callable[[], None] = lambda: None
        kinds = dict.fromkeys(kind for each in (mode, *modes.values()) for kind in each.features)
        self._features = {kind: kind(self) for kind in kinds}

    @property
    def game(self) -> Game:
        return self.kept.game

    @property
    def line(self) -> Line | None:
        return self.track if isinstance(self.track, Line) else None

    @property
    def node(self) -> Node:
        """The place on show: that of the reason or the track, or else the game's."""
        shown = self.walkthrough or self.track
        return shown.node if shown else self.game.tree.here

    @property
    def position(self) -> Position:
        return self.node.position

    def say(self, message: Message) -> None:
        self.message = message
        self.messages_said += 1

    def with_cause(self, trouble: str, cause: str) -> str:
        return f"{trouble}: {cause}" if self.mode.tells_causes else f"{trouble}."

    def _own_up(self, fault: Exception) -> None:
        _, cause = self.language, f"{type(fault).__name__}: {fault}"[:280]
        self.say(Message(self.with_cause(_("Something went wrong"), cause), "fault"))

    def close(self) -> None:
        with locked():
            self.changes.close()
            self._stop_listening()

    # Features and modes

    def feature(self, kind: type[F]) -> F:
        return cast(F, self._features[kind])

    @property
    def features_in_use(self) -> list[Feature]:
        return [self._features[kind] for kind in self.mode.features]

    @property
    def home(self) -> Mode:
        """The mode for an ordinary game."""
        return next(iter(self.modes.values()))

    def choose(self, option: str, value: object) -> None:
        if self.options.set(option, value):
            self.jobs.write(self.options.save)

    def announce(self, event: Event) -> None:
        for feature in self._features.values():
            feature.hear(event)

    def enter(self, mode: Mode, *, for_this_game: bool = False) -> None:
        with self.changes.making():
            if mode is not self.mode:
                if self.mode.deals is not self.home.deals and mode is not self.home:
                    self.enter(self.home)  # which brings back the game that this mode set aside
                self.jobs.drop(self.jobs.search)
                self._next_games_mode = self.mode if for_this_game else None
                self.mode = mode
                serial = self.serial
                self.announce(ModeChanged())
                if self.serial == serial:
                    self.welcome()

    def _settle(self) -> None:
        for feature in self.features_in_use:
            feature.settle()

    # Moves

    def play(self, move: Move | str) -> None:
        """Make the player's move, with the kings that it frees if they go automatically."""
        with self.changes.making():
            move, tree = Move.parse(move), self.game.tree
            if self.node is not tree.here:
                self.position.after(move)  # a refusal must come before the line is taken over
            tree.go(self._after_kings(tree.grow(self._joined_to_game(), move)))

    def undo(self) -> bool:
        with self.changes.making():
            if self.track and self.track.step:
                self.step_to(self.track.step - 1)
                return True
            self._leave_reason()
            return self.game.undo()

    @property
    def can_undo(self) -> bool:
        return bool(self.node.parent or (self.track and self.track.step))

    @property
    def can_redo(self) -> bool:
        return self.track.step < self.track.last if self.track else bool(self.node.last_played)

    def redo(self) -> bool:
        with self.changes.making():
            if not self.track:
                self._leave_reason()
                return self.game.redo()
            if has_more := self.can_redo:
                self.step_to(self.track.step + 1)
            return has_more

    def _leave_reason(self) -> None:
        """Undo and redo go on from the place in the game that a reason has on show."""
        if self.walkthrough:
            self.game.tree.go(self.game.tree.way_to(self.node)[0])

    def take_free_kings(self) -> None:
        """At the start they are no move of the player's. Later they are one, to be undone alone."""
        if self.node is self.game.tree.here and (king := self._automatic_king(self.position)):
            if self.node.parent:
                self.play(king)
            else:
                self.game.tree.go(self._after_kings(self.node))

    def restart(self) -> None:
        with self.changes.making():
            self.game.restart()
            said = self.message
            self.take_free_kings()
            self.say(said)

    def _after_kings(self, node: Node) -> Node:
        while king := self._automatic_king(node.position):
            # A king that the player once chose here is still the player's move.
            known = node.children.get(king)
            is_chosen = known is not None and not known.automatic and not node.chosen().parent
            node = self.game.tree.grow(node, king, automatic=not is_chosen)
        return node

    def _automatic_king(self, position: Position) -> Move | None:
        """Not one that would end the game while other cards could still score."""
        if not self.takes_kings or position.is_won:
            return None
        kings = (card for card in position.free_cards if card.value == position.rules.target)
        ends = ((king, position.after(king)) for king in map(removal, kings))
        return next((king for king, end in ends if not (end.is_won and end.remaining)), None)

    def _follow_game(self) -> None:
        with self.changes.making():
            was_at, self._game_at = self._game_at, self.game.tree.here
            self.show(None)
            self.announce(Moved(self._game_at.follows(was_at)))
            if self._game_at is not was_at and self.position.status != "playing":
                self.announce(Ended())

    # Tracks

    def show(self, track: Track | None) -> None:
        with self.changes.making():
            self.track, self.walkthrough = track, None
            self.last_track = track or self.last_track
            before, self._shown = self._shown, self.node
            self.jobs.drop(self.jobs.search)
            if isinstance(track, Playback):
                self.say(Message(track.narration, "move"))
            else:
                self.say(messages.change(before, self._shown, self.language))

    def step_to(self, step: int) -> None:
        if self.track and (step != self.track.step or self.walkthrough):
            self.track.step = step
            self.show(self.track)

    def take_over(self) -> None:
        """Make the track, as far as it has been shown, the player's own."""
        self.game.tree.go(self._joined_to_game())

    def _joined_to_game(self) -> Node:
        tree, by_solver = self.game.tree, bool(self.line and self.line.by_solver)
        node, moves = tree.way_to(self.node)
        for move in moves:
            node = tree.grow(node, move, by_solver=by_solver)
        if self.walkthrough:
            tree.follow(node)
        self._shown = node
        return node

    # Games

    @property
    def usual_rules(self) -> Rules:
        """Those for the next game. A practice deal's small deck is not among them."""
        rules = self.game.deal.rules
        return Rules.named(rules.name) if self.kept.practice else rules

    def deal(self, source: DealSource, rules: Rules, *, first: bool = False) -> None:
        self.jobs.prepare(source.next_deal(rules, None if first else self.kept), self.start)

    def new_game(self) -> None:
        """Whatever New game does in this mode."""
        self.deal(self.feature(self.mode.deals), self.usual_rules)

    def start(self, game: Game | Kept, greeting: Message | None = None) -> None:
        with self.changes.making():
            replaced = self.kept if self.serial else None
            self.kept = game if isinstance(game, Kept) else Kept(game)
            self.kept.owner, self.kept.cell = self.owner, self.cell
            self.serial += 1
            self.jobs.drop_all()
            self._stop_listening()
            self._stop_listening = self.game.listen(self._follow_game)
            self.track = self.last_track = self.walkthrough = None
            self._shown = self._game_at = self.game.tree.here
            self.enter(self._next_games_mode or self.mode)
            self.welcome()
            self.announce(Dealt(replaced))
            if not self.node.children:
                self.take_free_kings()
            if greeting:
                self.say(greeting)

    def welcome(self) -> None:
        self.say(self.mode.manual.welcome(self.position, self.language))
