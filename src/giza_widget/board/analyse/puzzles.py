"""The puzzle on the board: its moves, and the answer to each try."""

from typing import TypedDict

from giza_widget.advice.contrast import as_noun
from giza_widget.advice.puzzles.puzzle import Puzzle, refutation
from giza_widget.advice.reasons import Explanation
from giza_widget.board.analyse.findings import Findings
from giza_widget.board.analyse.puzzle_dealer import PuzzleDealer
from giza_widget.board.analyse.reason import Reason
from giza_widget.board.events import Dealt, Event
from giza_widget.board.feature import Feature, request
from giza_widget.board.messages import Message
from giza_widget.board.play.seen_cards import SeenPile, piles_of
from giza_widget.board.protocol import Offer, offer, primary
from giza_widget.engine.moves import Move

_NEXT = primary(offer("Another puzzle", "new_game"))


class PuzzleView(TypedDict):
    title: str
    text: str
    moves: list[Offer]
    offers: list[Offer]
    piles: list[SeenPile]


class Puzzles(Feature):
    slice = "puzzles"
    _wrong: frozenset[Move] = frozenset()
    _answer: Move | None = None
    """Once it has been found or shown, the cards can be played freely."""

    def hear(self, event: Event) -> None:
        if isinstance(event, Dealt) and (puzzle := self.board.kept.puzzle):
            self._wrong, self._answer = frozenset(), None
            self._set(puzzle)

    @request()
    def try_move(self, move: str) -> None:
        self.back_to_puzzle()
        self.board.play(move)

    @request()
    def back_to_puzzle(self) -> None:
        if puzzle := self.board.kept.puzzle:
            self.board.game.restart()
            self._set(puzzle)

    def _set(self, puzzle: Puzzle) -> None:
        self.board.say(
            Message("Make a move on the table, or choose one from the list.", aside=puzzle.task)
        )

    @request()
    def show_answer(self) -> None:
        if puzzle := self.board.kept.puzzle:
            self._mark(puzzle, is_right=False)
            self._answer = self._answer or puzzle.move
            self.back_to_puzzle()
            self.use(Reason).ask(self.board.game.tree.root, self._answer)

    def settle(self) -> None:
        """Answer a try, however it was made."""
        board, puzzle, moves = self.board, self.board.kept.puzzle, self.board.game.moves
        if not puzzle or not moves or self._answer:
            return
        self._mark(puzzle, is_right=moves[0] in puzzle.answers)
        if moves[0] in puzzle.answers:
            self._answer = moves[0]
            board.say(Message(f"Yes: {as_noun(moves[0])} keeps the win.", "good"))
        else:
            self._wrong |= {moves[0]}
            board.game.restart()
            proof = refutation(puzzle.position, moves[0], self.use(Findings).judge)
            board.jobs.look_for("Thinking…", proof, self._refute)

    def _mark(self, puzzle: Puzzle, is_right: bool) -> None:
        if not self._wrong and not self._answer:  # only the first try counts
            self.use(PuzzleDealer).learn_from(puzzle, is_right)

    def _refute(self, proof: Explanation) -> None:
        assert proof.move
        self.use(Reason).show(proof, self.board.game.tree.root, is_hindsight=False)
        said = self.board.message
        text = f"No: {as_noun(proof.move)} loses. {said.text}"
        self.board.say(Message(text, "retry", aside=said.aside))

    def view(self) -> PuzzleView | None:
        if not (puzzle := self.board.kept.puzzle):
            return None
        offers = (
            [_NEXT, offer("Why?", "show_answer")]
            if self._answer
            else [offer("Show the answer", "show_answer")]
        )
        if self.board.walkthrough:
            again = [_NEXT] if self._answer else [primary(offer("Try again", "back_to_puzzle"))]
            return PuzzleView(title="", text="", moves=[], offers=again, piles=[])
        own = (
            f"You lost this deal by {as_noun(puzzle.blunder)}. "
            if puzzle.blunder and self._answer
            else ""
        )
        return PuzzleView(
            title=f"{'From a game of yours' if puzzle.blunder else 'Puzzle'}: {puzzle.difficulty}",
            text=own + (f"The answer is {as_noun(self._answer)}." if self._answer else puzzle.task),
            moves=[
                offer(self._sign(move) + move.label, "try_move", move=str(move))
                for move in puzzle.position.legal_moves()
            ],
            offers=offers,
            piles=piles_of(self.board.position.waste, self.board.position.stock),
        )

    def _sign(self, move: Move) -> str:
        return "✗ " if move in self._wrong else "✓ " if move == self._answer else ""
