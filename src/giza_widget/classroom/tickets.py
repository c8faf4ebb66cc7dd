"""A ticket says what was on a child's board, and when. A tablet sends it back with each request.

So an answer that has waited can be timed by the teacher's clock, and judged after its game is gone.
"""

import json
from typing import Any, TypedDict

from giza_widget.board.board import Board
from giza_widget.board.day import note_check
from giza_widget.board.modes.learn import ClassController
from giza_widget.board.panels.answers import thinking_time, with_a_free_partner
from giza_widget.board.panels.check import LARGEST_ANSWER
from giza_widget.board.protocol import BadRequest, read_cards
from giza_widget.engine.cards import Card
from giza_widget.engine.rules import TARGETS
from giza_widget.storage.records import Record, deal_key, instant, now
from giza_widget.support.shapes import checked
from giza_widget.teaching.feedback import fact_of, slip_in
from giza_widget.teaching.progress import Progress
from giza_widget.teaching.sums import Form, Sum

_LONGEST = 800


class _Question(TypedDict):
    form: Form
    given: int
    total: int


class Ticket(TypedDict):
    time: str
    turn: str
    game: str
    deal: str
    target: int
    lesson: str | None
    level: str | None
    number: int | None
    free: str
    partnered: str
    shown: str
    """These three list cards: the free ones, those with a partner, and any that the hand shows."""
    question: _Question | None
    """That of the daily check, while it is open."""


class _Answer(TypedDict):
    type: str
    cards: list[str] | None
    ms: int | None
    question: str | None
    value: int | None


def issue(board: Board) -> str:
    saved, controller = board.current.saved, board.controller
    assert isinstance(controller, ClassController)
    position, (lesson, level, number) = saved.game.position, saved.practice or (None, None, None)
    asked = board.learner.day.asked
    ticket = Ticket(
        time=now(),
        turn=board.learner.progress.turn,
        game=saved.attempt,
        deal=deal_key(saved.game.deal),
        target=position.rules.target,
        lesson=lesson,
        level=level,
        number=number,
        free=" ".join(map(str, position.free_cards)),
        partnered=" ".join(map(str, with_a_free_partner(position))),
        shown=" ".join(map(str, controller.shown_pair())),
        question=asked and checked(_Question, asked.question._asdict()),
    )
    return json.dumps(ticket, separators=(",", ":"))


def read_ticket(text: str) -> Ticket:
    try:
        ticket = checked(Ticket, json.loads(text[:_LONGEST]))
    except (ValueError, RecursionError):
        ticket = None
    if not ticket or ticket["target"] not in TARGETS:
        raise BadRequest("A request came with a ticket that cannot be read.")
    return ticket


def record_late(progress: Progress, ticket: Ticket, request: dict[str, Any]) -> None:
    """Record an answer as its board would have. Any other request no longer matters."""
    answer = checked(_Answer, request)
    if ticket["question"]:
        _record_check(progress, Sum(**ticket["question"]), ticket["time"][:10], answer)
    elif answer["type"] in ("remove", "no_partner") and answer["cards"]:
        _record_cards(progress, ticket, read_cards(answer["cards"]), answer)
    progress.sync()


def _record_check(progress: Progress, question: Sum, day: str, answer: _Answer) -> None:
    answered = (record.question for record in progress.attainment.days.get(day, ()))
    is_new = answer["question"] == str(question) and str(question) not in answered
    if is_new and 0 < question.given < question.total <= LARGEST_ANSWER:
        note_check(progress, question, answer["value"], thinking_time(answer["ms"]))


def _record_cards(
    progress: Progress, ticket: Ticket, cards: tuple[Card, ...], answer: _Answer
) -> None:
    target, gone = ticket["target"], _removed_since(ticket, progress.records)
    codes, values = [str(card) for card in cards], [card.value for card in cards]
    if values[0] >= target or not gone.isdisjoint(codes):
        return
    details: dict[str, Any] = {
        **{name: value for name, value in ticket.items() if name in ("lesson", "level", "number")},
        "deal": ticket["deal"],
        "fact": fact_of(values[0], target),
        "cards": " ".join(codes),
        "ms": thinking_time(answer["ms"]),
    }
    if answer["type"] == "no_partner":
        if not gone and codes[0] in ticket["partnered"].split():
            progress.note("wrong", slip="missed partner", **details)
    elif len({*cards}) == 2 and sum(values) == target:
        progress.note("right", shown={*codes} == {*ticket["shown"].split()} or None, **details)
    elif len({*cards}) == 2:
        progress.note("wrong", slip=slip_in(values[0], values[1], target), **details)


def _removed_since(ticket: Ticket, records: list[Record]) -> set[str]:
    """A tablet that gets no reply goes on showing these cards, and a tap on one is no answer."""
    issued, free = instant(ticket["time"]), {*ticket["free"].split()}
    pairs = (
        {*(record.cards or "").split()}
        for record in records
        if record.deal == ticket["deal"] and record.event == "right"
        if instant(record.time) >= issued
    )
    return {card for pair in pairs if pair <= free for card in pair}
