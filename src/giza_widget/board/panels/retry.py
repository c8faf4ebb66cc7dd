"""Trying again from the last position that could be won, with the answer hidden."""

from dataclasses import dataclass
from functools import partial
from typing import TypedDict

from giza_widget.advice.contrast import as_noun
from giza_widget.advice.judge import Judge
from giza_widget.board.current_game import CurrentGame
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.panels.reason import Reason, why_offer
from giza_widget.board.protocol import Offer, offer
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict
from giza_widget.support.work import Work

_TASK = "Find the choice that keeps the win."


class RetryView(TypedDict):
    text: str
    offers: list[Offer]


@dataclass
class Retry:
    """The task is saved with the game, so it goes on in play mode and after a restart."""

    current: CurrentGame
    table: Table
    status: Status
    jobs: Jobs
    judge: Judge
    reason: Reason
    _answered: Node | None = None
    """The last place whose move has had its answer."""

    @property
    def mistake(self) -> Node | None:
        """The move that lost. While there is one, nothing may give away what would have won."""
        return self.current.saved.retry

    def begin(self, mistake: Node) -> None:
        self.current.set_retry(mistake)
        self.back_to_choice()

    @request()
    def back_to_choice(self) -> None:
        if (mistake := self.mistake) and mistake.parent:
            self._go_back(mistake.parent, mistake)
            self.status.say(Message(_TASK))

    @request()
    def show_answer(self) -> None:
        if (mistake := self.mistake) and mistake.parent:
            self.back_to_choice()
            self.current.set_retry(None)
            self.reason.ask(mistake.parent, mistake.move)

    @request()
    def stop_trying(self) -> None:
        if self.mistake:
            self.current.set_retry(None)
            self.status.say(Message("The game goes on from here."))

    def refresh(self) -> None:
        """Answer the player's last move, if it was played on from the choice."""
        table, mistake, here = self.table, self.mistake, self.table.game.tree.here
        if not (mistake and mistake.parent) or table.track or table.walkthrough:
            return
        before = here.chosen().parent
        is_new = not (self._answered and self._answered.follows(here))
        if here.position.is_won:
            self.current.set_retry(None)
        elif before and before.follows(mistake.parent) and is_new and not self.jobs.search:
            work = self._judging(before, here, mistake)
            self.jobs.search_for("", work, partial(self._answer, before, here, mistake))

    def _judging(self, before: Node, here: Node, mistake: Node) -> Work[bool]:
        """Return whether the same mistake can still be made."""
        position, move = here.position, mistake.move
        yield from self.judge.judging([before.position, position])
        assert move
        assert mistake.parent
        # A draw is the same mistake only while it buries the same card.
        is_same = move.cards or position.waste[-1:] == mistake.parent.position.waste[-1:]
        if not is_same or move not in position.legal_moves():
            return False
        yield from self.judge.judging([position.after(move)])
        return self.judge.verdict(position.after(move)) is Verdict.UNWINNABLE

    def _answer(self, before: Node, here: Node, mistake: Node, is_still_open: bool) -> None:
        self._answered, move = here, here.chosen().move
        if not move or self.judge.verdict(before.position) is Verdict.UNWINNABLE:
            return  # The game was played on elsewhere, such as in a cell.
        name = as_noun(move, before.position)
        if self.judge.verdict(here.position) is Verdict.UNWINNABLE:
            self._go_back(before, mistake)
            why = why_offer(move, "Show me why")
            self.status.say(
                Message(f"No: {name} loses. Try another move.", "refusal", offers=(why,))
            )
        elif is_still_open:
            self.status.say(
                Message(f"It is safe to play {name}, but the real choice is still to come.")
            )
        else:
            self.current.set_retry(None)
            self.status.say(Message(f"Yes: {name} keeps the win.", "good"))

    def _go_back(self, node: Node, mistake: Node) -> None:
        """Redo and Review go on following the player's own game, and not a try."""
        self._answered, node.last_played = node, None
        self.table.game.tree.follow(mistake)
        self.table.game.tree.go(node)

    def view(self) -> RetryView | None:
        if not ((mistake := self.mistake) and mistake.parent and mistake.move):
            return None
        start = mistake.parent
        played = f"Move {mistake.depth}, {as_noun(mistake.move, start.position)}, lost the game."
        seen = "You have now seen the whole stock. " * bool(start.position.face_down)
        offers = [offer("Show the answer", "show_answer")]
        if self.table.game.tree.here is not start:
            offers.append(offer(f"Back to move {mistake.depth}", "back_to_choice"))
        return RetryView(text=f"{played} {seen}{_TASK} The answer is hidden.", offers=offers)
