"""A game, as a program plays it: moves, undo and redo, saving and loading."""

from collections.abc import Callable
from typing import Self

from giza_widget.engine.cards import Card
from giza_widget.engine.deal import Deal
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.rules import Rules
from giza_widget.engine.tree import Tree
from giza_widget.support.errors import InvalidDeal
from giza_widget.support.lock import locked
from giza_widget.support.paths import FilePath
from giza_widget.support.words import counted, quoted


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
            self.tree.go(self.tree.grow(self.tree.here, self.position.read_move(move)))

    def reveal(self, card: Card | str) -> None:
        """Name the first unknown card of the stock. It stays known after an undo or a restart."""
        with locked():
            self.tree.change_deal(self.position.reveal(card).deal)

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
        from giza_widget.storage.games import save_game

        save_game(self, path)

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """Open a saved game, or raise `InvalidFile` with what is wrong."""
        from giza_widget.storage.games import load_game

        return load_game(path, cls)

    @classmethod
    def parse(cls, text: str, rules: Rules | str | None = None) -> Self:
        """Read a typed deal, and play any moves after "Moves:". `str(game)` writes such a text."""
        from giza_widget.notation.deals import read_game

        return read_game(text, rules, cls)

    def listen(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` after every change. Returns the function that stops it."""
        return self.tree.listen(listener)

    def __str__(self) -> str:
        from giza_widget.notation.deals import write_game

        return write_game(self)

    def __reduce__(self) -> tuple[object, ...]:
        from giza_widget.storage.games import game_from_json, game_to_json

        # The flat form has no listeners, and is not too deep for pickle.
        return game_from_json, (game_to_json(self), type(self), "The copy")

    def __repr__(self) -> str:
        moves = counted(self.tree.here.depth, "move")
        return f"<Game: {self.deal.title}, {moves}, {self.position.status}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        from giza_widget.drawing.picture import picture_bundle

        return picture_bundle(self.position)
