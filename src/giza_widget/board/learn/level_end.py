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
from giza_widget.solver.solution import Verdict
from giza_widget.support.work import paced


class LevelEnd(Feature):
    slice = "ending"

    @request()
    def rescue(self) -> None:
        jobs, _ = self.board.jobs, self.board.language
        work = paced(_last_winnable(self.board.node), jobs.time_limit)
        jobs.look_for(_("Looking…"), work, self._go_back)

    def _go_back(self, node: Node | None) -> None:
        _ = self.board.language
        if node is None:
            self.board.say(Message(_("These cards cannot all go. Try a new game!")))
            return
        self.board.game.tree.go(node)
        last = node.last_played and node.last_played.move
        instead = (
            _("Try something other than {pair}.", pair=last.label)
            if last and last.cards
            else _("Look for a pair.")
        )
        self.board.say(Message(f"{_('You can win from here.')} {instead}", "good"))

    def view(self) -> EndingView | None:
        status, _ = self.board.position.status, self.board.language
        if status == "playing":
            return None
        again = offer(_("Play again"), "new_game")
        if status == "stuck":
            back = offer(_("Go back to where I can win"), "rescue")
            offers = [primary(back), again] if self.board.node.parent else [primary(again)]
            return EndingView(
                title=_("No more pairs."), text=_("It was not your sums!"), offers=offers
            )
        practice = self.use(Levels).practice
        offers, level = [primary(again)], practice.level if practice else ""
        if level.isdigit() and (following := str(int(level) + 1)) in self.use(Classroom).levels:
            offers.append(offer(_("Go up a level"), "set_level", value=following))
        return EndingView(title=_("You did it!"), text=_("Well done."), offers=offers)


def _last_winnable(here: Node) -> Iterator[Node | None]:
    judge = Judge()
    for node in reversed(here.path()):
        yield from judge.judging([node.position])
        if judge.verdict(node.position) is Verdict.WINNABLE:
            yield node
            return
