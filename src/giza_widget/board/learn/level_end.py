"""The end of a child's deal: the next level, or the way back to where it can be won."""

from collections.abc import Iterator

from giza_widget.advice.judge import Judge
from giza_widget.board.feature import Feature, request
from giza_widget.board.learn.classroom import Classroom
from giza_widget.board.learn.levels import Levels
from giza_widget.board.messages import Message
from giza_widget.board.play.ending import EndingView
from giza_widget.board.protocol import offer, primary
from giza_widget.engine.tree import Node
from giza_widget.solver.anytime import paced
from giza_widget.solver.solution import Verdict

_AGAIN = offer("Play again", "new_game")


class LevelEnd(Feature):
    slice = "ending"

    @request()
    def rescue(self) -> None:
        jobs = self.board.jobs
        work = paced(_last_winnable(self.board.node), jobs.time_limit)
        jobs.look_for("Looking…", work, self._go_back)

    def _go_back(self, node: Node | None) -> None:
        if node is None:
            self.board.say(Message("These cards cannot all go. Try a new game!"))
            return
        self.board.game.tree.go(node)
        last = node.last_played and node.last_played.move
        instead = (
            f"Try something other than {last.label}." if last and last.cards else "Look for a pair."
        )
        self.board.say(Message(f"You can win from here. {instead}", "good"))

    def view(self) -> EndingView | None:
        status = self.board.position.status
        if status == "playing":
            return None
        if status == "stuck":
            back = offer("Go back to where I can win", "rescue")
            offers = [primary(back), _AGAIN] if self.board.node.parent else [primary(_AGAIN)]
            return EndingView(title="No more pairs.", text="It was not your sums!", offers=offers)
        practice = self.use(Levels).practice
        offers, level = [primary(_AGAIN)], practice.level if practice else ""
        if level.isdigit() and (following := str(int(level) + 1)) in self.use(Classroom).levels:
            offers.append(offer("Go up a level", "set_level", value=following))
        return EndingView(title="You did it!", text="Well done.", offers=offers)


def _last_winnable(here: Node) -> Iterator[Node | None]:
    judge = Judge()
    for node in reversed(here.path()):
        yield from judge.judging([node.position])
        if judge.verdict(node.position) is Verdict.WINNABLE:
            yield node
            return
