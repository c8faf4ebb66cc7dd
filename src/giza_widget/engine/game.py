"""A game, as a program plays it: moves, undo and redo, saving and loading."""

import textwrap
from collections.abc import Callable
from typing import Self

from giza_widget.engine.deal import Deal
from giza_widget.engine.display import show
from giza_widget.engine.errors import IllegalLine, IllegalMove, InvalidDeal
from giza_widget.engine.files import FilePath, path_of, read_text, write_atomically
from giza_widget.engine.lock import locked
from giza_widget.engine.midgame import Midgame
from giza_widget.engine.moves import Move
from giza_widget.engine.notation.lines import split_moves
from giza_widget.engine.notation.start import read_start, write_start
from giza_widget.engine.notation.typed import Typed, read_one
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.engine.saving import SIZE_LIMIT, game_from_json, game_to_json
from giza_widget.engine.tree import Tree
from giza_widget.engine.words import counted, quoted


class Game:
    """A deal being played, with unlimited undo and redo.

    >>> game = Game(Deal.numbered(2, "giza"))
    >>> game.play("5d 8c")
    >>> game.moves
    (<Move 8C+5D>,)

    A different move after an undo starts a branch; the old line stays in the tree.
    `Game(position)` starts in the middle of a deal, and cannot be undone past there.
    """

    def __init__(self, deal: Deal | Position) -> None:
        if not isinstance(deal, Deal | Position):
            raise InvalidDeal(
                f"A game needs a Deal, like Deal.numbered(617), or a Position, not {quoted(deal)}."
            )
        self.tree = Tree(deal.start() if isinstance(deal, Deal) else deal)

    @property
    def deal(self) -> Deal:
        return self.position.deal

    @property
    def start(self) -> Position:
        """The position before the first of `moves`."""
        return self.tree.root.position

    @property
    def position(self) -> Position:
        return self.tree.here.position

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that led from the start to this position."""
        return tuple(node.move for node in self.tree.here.path() if node.move)

    def play(self, move: Move | str) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        with locked():
            self.tree.go(self.tree.grow(self.tree.here, Move.parse(move)))

    def undo(self) -> bool:
        """Take back the last move, with any kings that went automatically. False at the start."""
        with locked():
            here = self.tree.here
            if here.parent:
                self.tree.go(here.chosen().parent or self.tree.root)
            return here.parent is not None

    def redo(self) -> bool:
        """Play again the move last played from here. False if there is none."""
        with locked():
            node = self.tree.here.last_played
            while node and node.last_played and node.last_played.automatic:
                node = node.last_played
            if node:
                self.tree.go(node)
            return node is not None

    def restart(self) -> None:
        """Go back to the start. `redo` then follows the line last played."""
        with locked():
            self.tree.go(self.tree.root)

    def save(self, path: FilePath) -> None:
        """Write the rules, the cards, every branch and the current place, whole or not at all."""
        write_atomically(path, game_to_json(self))

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """Open a saved game, or raise `InvalidFile` with what is wrong."""
        path = path_of(path)
        return game_from_json(read_text(path, SIZE_LIMIT), cls, path)

    @classmethod
    def parse(cls, text: str, rules: Rules | str | None = None) -> Self:
        """Read a typed deal, and play any moves after "Moves:". `str(game)` writes such a text."""
        return cls._from(read_one(text, Rules.named(rules or "giza")), rules)

    @classmethod
    def _from(cls, typed: Typed, rules: Rules | str | None) -> Self:
        deal = Deal._from(typed, rules)
        game = cls(read_start(typed.comments).start_of(deal))
        moves = split_moves(typed.moves, deal.rules.target)
        for step, move in enumerate(moves, start=1):
            try:
                game.play(move)
            except IllegalMove as cause:
                raise IllegalLine(step, move, cause) from None
        return game

    def listen(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` after every change. Returns the function that stops it."""
        return self.tree.listen(listener)

    def __str__(self) -> str:
        parts = [str(self.deal)]
        if not self.start.is_as_dealt:
            parts.append(write_start(Midgame.of(self.start)))
        if moves := self.moves:
            parts.append(textwrap.fill(" ".join(["Moves:", *map(str, moves)]), 80))
        return "\n".join(parts)

    def __reduce__(self) -> tuple[object, ...]:
        # The flat form has no listeners, and is not too deep for pickle.
        return game_from_json, (game_to_json(self), type(self), "The copy")

    def __repr__(self) -> str:
        moves = counted(self.tree.here.depth, "move")
        return f"<Game: {self.deal.title}, {moves}, {self.position.status}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return show(self.position)
