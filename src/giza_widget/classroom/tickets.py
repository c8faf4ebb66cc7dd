"""A ticket says what was on a child's board, and when. A tablet sends it back with each request.

So an answer that has waited can be timed by the teacher's clock, and judged after its game is gone.
"""

import json
from typing import Any, TypedDict

from giza_widget.board.board import Board
from giza_widget.board.modes.learn import ClassController
from giza_widget.board.panels.answers import thinking_time
from giza_widget.board.protocol import BadRequest, read_cards
from giza_widget.engine.rules import TARGETS
from giza_widget.storage.records import Record, deal_key, instant, now
from giza_widget.support.shapes import checked
from giza_widget.teaching.feedback import fact_of, slip_in
from giza_widget.teaching.progress import Progress

_LONGEST = 800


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


class _Answer(TypedDict):
    type: str
    cards: list[str] | None
    ms: int | None


def issue(board: Board) -> str:
    saved, controller = board.current.saved, board.controller
    assert isinstance(controller, ClassController)
    position, (lesson, level, number) = saved.game.position, saved.practice or (None, None, None)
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
        partnered=" ".join({str(card) for move in position.legal_moves() for card in move.cards}),
        shown=" ".join(map(str, controller.shown_pair())),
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
    answer, target = checked(_Answer, request), ticket["target"]
    if answer["type"] not in ("remove", "no_partner") or not answer["cards"]:
        return
    cards, gone = read_cards(answer["cards"]), _removed_since(ticket, progress.records)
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
    progress.sync()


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
