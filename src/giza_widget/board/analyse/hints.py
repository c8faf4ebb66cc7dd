"""The Hint button: a move that keeps the win."""

from giza_widget.advice.hints import Hint, hinting
from giza_widget.board.analyse.reason import WHY
from giza_widget.board.events import Helped
from giza_widget.board.feature import Feature, request
from giza_widget.board.messages import Message
from giza_widget.board.play.ending import REVIEW
from giza_widget.solver.anytime import paced
from giza_widget.solver.solution import Verdict


class Hints(Feature):
    slice = "hints"

    @request()
    def hint(self) -> None:
        jobs = self.board.jobs
        jobs.look_for("Thinking…", paced(hinting(self.board.position), jobs.time_limit), self._tell)

    def _tell(self, hint: Hint) -> None:
        board = self.board
        board.announce(Helped("hint"))
        if hint.verdict is Verdict.UNWINNABLE:
            # A stuck game's ending offers the review already.
            has_review = board.node.parent and not board.position.is_stuck
            offers = board.mode.suggested(WHY, REVIEW) if has_review else board.mode.suggested(WHY)
            board.say(Message(hint.text, offers=tuple(offers)))
        else:
            board.say(Message(hint.text, "good" if hint.move else "plain", marked=hint.move))
