"""The Hint button. Each press tells more: where to look, then the move, then why."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from giza_widget.advice.contrast import as_noun
from giza_widget.advice.hindsight import as_hindsight, hides_cards
from giza_widget.advice.hints import Hint, hinting, hinting_fairly, peeks, where_to_look
from giza_widget.advice.judge import Judge
from giza_widget.advice.line import Line
from giza_widget.advice.notes import note_on
from giza_widget.advice.odds import ORDERS, Odds, refining
from giza_widget.board.current_game import CurrentGame
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.panels.reason import why_offer
from giza_widget.board.protocol import Offer, offer
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.engine.moves import Move
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict
from giza_widget.storage.options import Options
from giza_widget.support.words import listed
from giza_widget.support.work import Work, search_as_work


class _Given(NamedTuple):
    node: Node
    hint: Hint
    presses: int
    is_fair: bool


@dataclass
class Hints:
    current: CurrentGame
    table: Table
    status: Status
    jobs: Jobs
    judge: Judge
    options: Options
    offers_if_lost: Callable[[], tuple[Offer, ...]]
    _given: _Given | None = None

    @request()
    def hint(self) -> None:
        table, given = self.table, self._given
        is_fair = self.options.has_aid("fair") and hides_cards(table.position)
        if not (
            given and given.node is table.node and given.is_fair == is_fair and given.hint.move
        ):
            search = hinting_fairly(table.position) if is_fair else hinting(table.position)
            work = search_as_work(search, self.jobs.time_limit)
            self.jobs.search_for("Thinking…", work, partial(self._begin, is_fair))
        elif given.presses % 2:
            self._given = given._replace(presses=given.presses + 1)
            offers = (offer("Why this move?", "hint"),)
            self.status.say(Message(given.hint.text, "good", marked=given.hint.move, offers=offers))
        else:
            self._given = given._replace(presses=given.presses + 1)
            why_so = self._odds if is_fair else self._why
            self.jobs.search_for("Thinking…", why_so(given.node, given.hint.move), self.status.say)

    def _begin(self, is_fair: bool, hint: Hint) -> None:
        table = self.table
        self._given = _Given(table.node, hint, 1, is_fair)
        self.judge.learn(table.position, hint.verdict)
        self.current.note_help("hints")
        if hint.move:
            text, marked = where_to_look(table.position, hint.move)
            self.status.say(
                Message(text, "good", marked=marked, offers=(offer("Show the move", "hint"),))
            )
        elif hint.verdict is Verdict.UNWINNABLE:
            self.status.say(Message(hint.text, offers=self.offers_if_lost()))
        else:
            self.status.say(Message(hint.text))

    def _why(self, node: Node, move: Move) -> Work[Message]:
        note = yield from note_on(Line.of(node, [move], ""), 0, self.judge)
        more = why_offer(note.tempting or move, "Show me, step by step")
        text = as_hindsight(note.text, peeks(node.position, move))
        offers = (more,) if note.has_more else ()
        return Message(text, "good", marked=note.sketch if note.links else move, offers=offers)

    def _odds(self, node: Node, move: Move) -> Work[Message]:
        search = refining(Odds.unknown(node.position), ORDERS)
        found = yield from search_as_work(search, self.jobs.time_limit)
        moves = move, *(other for other in found.moves if other != move)
        shares = listed(
            f"{found.share(each):.0%} after {as_noun(each, node.position)}" for each in moves
        )
        text = f"The odds that the game can still be won are {shares}. {found.basis}"
        return Message(text, "good", marked=move)
