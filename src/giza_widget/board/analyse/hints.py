"""The Hint button. Each press tells more: where to look, then the move, then why."""

from functools import partial
from typing import NamedTuple

from giza_widget.advice.contrast import as_noun
from giza_widget.advice.hindsight import as_hindsight, hides_cards
from giza_widget.advice.hints import Hint, hinting, hinting_fairly, peeks, where_to_look
from giza_widget.advice.line import Line
from giza_widget.advice.notes import note_on
from giza_widget.advice.odds import ORDERS, Odds, refining
from giza_widget.board.analyse.findings import Findings
from giza_widget.board.analyse.reason import WHY, why
from giza_widget.board.events import Helped
from giza_widget.board.feature import Feature, request
from giza_widget.board.messages import Message
from giza_widget.board.play.aids import Aids
from giza_widget.board.play.ending import REVIEW
from giza_widget.board.protocol import offer
from giza_widget.engine.moves import Move
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict
from giza_widget.support.words import listed
from giza_widget.support.work import Work, paced


class _Given(NamedTuple):
    node: Node
    hint: Hint
    presses: int
    is_fair: bool


class Hints(Feature):
    slice = "hints"
    _given: _Given | None = None

    @request()
    def hint(self) -> None:
        board, given = self.board, self._given
        is_fair = self.use(Aids).is_on("fair") and hides_cards(board.position)
        if not (
            given and given.node is board.node and given.is_fair == is_fair and given.hint.move
        ):
            search = hinting_fairly(board.position) if is_fair else hinting(board.position)
            work = paced(search, board.jobs.time_limit)
            board.jobs.look_for("Thinking…", work, partial(self._begin, is_fair))
        elif given.presses % 2:
            self._given = given._replace(presses=given.presses + 1)
            offers = (offer("Why this move?", "hint"),)
            board.say(Message(given.hint.text, "good", marked=given.hint.move, offers=offers))
        else:
            self._given = given._replace(presses=given.presses + 1)
            why_so = self._odds if is_fair else self._why
            board.jobs.look_for("Thinking…", why_so(given.node, given.hint.move), board.say)

    def _begin(self, is_fair: bool, hint: Hint) -> None:
        board = self.board
        self._given = _Given(board.node, hint, 1, is_fair)
        self.use(Findings).judge.learn(board.position, hint.verdict)
        board.announce(Helped("hint"))
        if hint.move:
            text, marked = where_to_look(board.position, hint.move)
            board.say(
                Message(text, "good", marked=marked, offers=(offer("Show the move", "hint"),))
            )
        elif hint.verdict is Verdict.UNWINNABLE:
            # A stuck game's ending offers the review already.
            has_review = board.node.parent and not board.position.is_stuck
            offers = board.mode.suggested(WHY, REVIEW) if has_review else board.mode.suggested(WHY)
            board.say(Message(hint.text, offers=tuple(offers)))
        else:
            board.say(Message(hint.text))

    def _why(self, node: Node, move: Move) -> Work[Message]:
        note = yield from note_on(Line.of(node, [move], ""), 0, self.use(Findings).judge)
        more = why(note.tempting or move, "Show me, step by step")
        text = as_hindsight(note.text, peeks(node.position, move))
        offers = (more,) if note.has_more else ()
        return Message(text, "good", marked=note.sketch if note.links else move, offers=offers)

    def _odds(self, node: Node, move: Move) -> Work[Message]:
        search = refining(Odds.unknown(node.position), ORDERS)
        found = yield from paced(search, self.board.jobs.time_limit)
        moves = move, *(other for other in found.moves if other != move)
        shares = listed(f"{found.share(each):.0%} after {as_noun(each)}" for each in moves)
        text = f"The odds that the game can still be won are {shares}. {found.basis}"
        return Message(text, "good", marked=move)
