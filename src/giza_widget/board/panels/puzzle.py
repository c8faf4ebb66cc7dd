"""The puzzle on the board: its moves, and the answer to each try."""

from dataclasses import dataclass
from typing import TypedDict

from giza_widget.advice.adviser import Adviser
from giza_widget.advice.contrast import as_noun
from giza_widget.advice.explanation import Explanation
from giza_widget.advice.puzzles.puzzle import Puzzle, refutation
from giza_widget.advice.traps import KINDS
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.panels.aids import SeenPile, piles_of
from giza_widget.board.panels.reason import Reason
from giza_widget.board.protocol import Offer, offer, primary
from giza_widget.board.puzzle_dealer import PuzzleDealer
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.engine.moves import Move

_NEXT = primary(offer("Another puzzle", "new_game"))


class PuzzleView(TypedDict):
    title: str
    text: str
    moves: list[Offer]
    offers: list[Offer]
    piles: list[SeenPile]


@dataclass
class PuzzlePanel:
    puzzle: Puzzle
    table: Table
    status: Status
    jobs: Jobs
    adviser: Adviser
    reason: Reason
    dealer: PuzzleDealer
    _wrong: frozenset[Move] = frozenset()
    _answer: Move | None = None
    """Once it has been found or shown, the cards can be played freely."""

    @request()
    def try_move(self, move: str) -> None:
        self.back_to_puzzle()
        self.table.play(move)

    @request()
    def back_to_puzzle(self) -> None:
        self.table.game.restart()
        self.pose()

    def pose(self) -> None:
        text = "Make a move on the table, or choose one from the list."
        self.status.say(Message(text, aside=self.puzzle.task))

    @request()
    def show_answer(self) -> None:
        self._note_try(is_right=False)
        self._answer = self._answer or self.puzzle.move
        self.back_to_puzzle()
        self.reason.ask(self.table.game.tree.root, self._answer)

    def refresh(self) -> None:
        """Answer a try, however it was made."""
        if self._answer or not (moves := self.table.game.moves):
            return
        self._note_try(is_right := moves[0] in self.puzzle.answers)
        if is_right:
            self._answer = moves[0]
            self.status.say(Message(f"Yes: {self._name(moves[0])} keeps the win.", "good"))
        else:
            self._wrong |= {moves[0]}
            self.table.game.restart()
            proof = refutation(self.puzzle.position, moves[0], self.adviser)
            self.jobs.search_for("Thinking…", proof, self._refute)

    def _note_try(self, is_right: bool) -> None:
        if not self._wrong and not self._answer:
            self.dealer.note_first_try(self.puzzle, is_right)

    def _refute(self, proof: Explanation) -> None:
        assert proof.move
        news = Message(f"No: {self._name(proof.move)} loses.", "retry")
        self.reason.show(proof, self.table.game.tree.root, news)

    def _name(self, move: Move) -> str:
        return as_noun(move, self.puzzle.position)

    def view(self) -> PuzzleView:
        puzzle, answer, position = self.puzzle, self._answer, self.table.position
        if self.table.walkthrough:
            again = _NEXT if answer else primary(offer("Try again", "back_to_puzzle"))
            return PuzzleView(title="", text="", moves=[], offers=[again], piles=[])
        text, offers = puzzle.task, [offer("Show the answer", "show_answer")]
        if answer:
            own = f"You lost this deal by {self._name(puzzle.blunder)}. " if puzzle.blunder else ""
            text = f"{own}The answer is {self._name(answer)}."
            offers = [_NEXT, offer("Why?", "show_answer")]
        title = "From a game of yours" if puzzle.blunder else "Puzzle"
        if (trap := self.dealer.trap) and trap in puzzle.traps:
            title, text = trap.capitalize(), f"{text} {KINDS[trap].tip}"
            offers.append(offer("Any kind of puzzle", "set_puzzles", name="trap", value=""))
        return PuzzleView(
            title=f"{title}: {puzzle.difficulty}",
            text=text,
            moves=[
                offer(self._sign(move) + puzzle.position.name_of(move), "try_move", move=str(move))
                for move in puzzle.position.legal_moves()
            ],
            offers=offers,
            piles=piles_of(position.waste, position.stock),
        )

    def _sign(self, move: Move) -> str:
        return "✗ " if move in self._wrong else "✓ " if move == self._answer else ""
