"""The Hint button. Each press tells more: where to look, then the move, then why."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from giza_widget.advice.adviser import Advice, Adviser
from giza_widget.advice.hints import in_words, where_to_look
from giza_widget.advice.line import Line
from giza_widget.advice.notes import note_on
from giza_widget.board.current_game import CurrentGame
from giza_widget.board.jobs import Jobs
from giza_widget.board.messages import Message
from giza_widget.board.panels.aids import peek_offers
from giza_widget.board.panels.reason import why_offer
from giza_widget.board.protocol import BadRequest, Offer, offer
from giza_widget.board.requests import request
from giza_widget.board.status import Status
from giza_widget.board.table import Table
from giza_widget.engine.moves import Move
from giza_widget.engine.position import Position
from giza_widget.engine.tree import Node
from giza_widget.solver.solution import Verdict
from giza_widget.support.work import Work


class _Given(NamedTuple):
    node: Node
    known: Position
    advice: Advice
    presses: int


@dataclass
class Hints:
    current: CurrentGame
    table: Table
    status: Status
    jobs: Jobs
    adviser: Adviser
    offers_if_lost: Callable[[], tuple[Offer, ...]]
    _given: _Given | None = None

    @request()
    def hint(self, peek: bool = False) -> None:
        table, given = self.table, self._given
        if peek:
            table.peek()
        if table.position.awaits_card:
            raise BadRequest("First name the card that is face up on the stock.")
        node, known = table.node, table.known
        if given and (given.node, given.known) == (node, known) and given.advice.move:
            self._tell(given._replace(presses=given.presses + 1))
            return
        work = self.adviser.advising_within(known, self.jobs.time_limit)
        self.jobs.search_for("Thinking…", work, partial(self._begin, 2 if peek else 1))

    def _begin(self, presses: int, advice: Advice) -> None:
        self.current.note_help("hints")
        self._tell(_Given(self.table.node, self.table.known, advice, presses))

    def _tell(self, given: _Given) -> None:
        self._given, (node, known, advice, presses) = given, given
        peek = peek_offers(self.table, "Peek at the stock for a sure hint", "hint")
        if not (move := advice.move):
            offers = self.offers_if_lost() if advice.verdict is Verdict.UNWINNABLE else ()
            self.status.say(Message(in_words(advice, known), offers=offers))
        elif presses == 1:
            text, marked = where_to_look(known, move)
            offers = (offer("Show the move", "hint"),)
            self.status.say(Message(text, "good", marked=marked, offers=offers))
        elif presses % 2 == 0:
            offers = *peek, offer("Why this move?", "hint")  # The last is under the finger.
            self.status.say(Message(in_words(advice, known), "good", marked=move, offers=offers))
        elif known.unknown:
            self.status.say(Message(advice.why, "good", marked=move, offers=peek))
        else:
            self.jobs.search_for("Thinking…", self._why_it_wins(node, move), self.status.say)

    def _why_it_wins(self, node: Node, move: Move) -> Work[Message]:
        note = yield from note_on(Line.of(node, [move], ""), 0, self.adviser.judge)
        more = why_offer(note.tempting or move, "Show me, step by step")
        offers = (more,) if note.has_more else ()
        return Message(note.text, "good", marked=note.sketch if note.links else move, offers=offers)
