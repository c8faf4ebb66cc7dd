"""The process that serves the children's page. classroom/sharing.py starts it."""

import asyncio
import json
import os
import secrets
import sys
import threading
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from weakref import WeakSet

import uvicorn

from giza_widget.apps.gate import Gate
from giza_widget.apps.server import link_to, listener, server, widget_app
from giza_widget.classroom.desk import Desk
from giza_widget.classroom.seats import Seats
from giza_widget.classroom.sharing import THIS_COMPUTER, own_addresses
from giza_widget.support.errors import GizaError
from giza_widget.support.languages import read_language
from giza_widget.teaching.class_plan import LatestPlan
from giza_widget.widget.childs_page import ChildsPage

USUAL_PORT = 8615
LARGEST_REQUEST = 1 << 14
_REPORT_SECONDS = 0.5
_SECRET_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""None looks like another, for a tablet with no camera."""


async def hold_class(folder: Path, address: str) -> None:
    seats, desks = Seats(folder, LatestPlan(folder), keeps_games=False), WeakSet[Desk]()

    def new_page() -> ChildsPage:
        desks.add(desk := Desk(seats))
        return ChildsPage(desk)

    secret = "".join(secrets.choice(_SECRET_LETTERS) for _ in range(16))
    gate = Gate(
        widget_app("Giza", new_page), secret, lambda: read_language(seats.plan.assignment.language)
    )
    serving = server(gate, LARGEST_REQUEST)
    with listener(address, None, USUAL_PORT) as listening:
        if ip_address(address).is_unspecified:
            address = next(iter(own_addresses()), THIS_COMPUTER)
        _report({"link": link_to(address, listening, secret)})
        threading.Thread(target=_until_told, args=[seats, desks, serving], daemon=True).start()
        served = asyncio.create_task(serving.serve([listening]))
        while not served.done():
            _report(seats.doings())
            await asyncio.wait([served], timeout=_REPORT_SECONDS)


def _until_told(seats: Seats, desks: WeakSet[Desk], serving: uvicorn.Server) -> None:
    sys.stdin.buffer.read()
    seats.is_over = True
    for desk in list(desks):
        desk.redraw()
    serving.should_exit = True


def _report(news: object) -> None:
    with suppress(OSError):  # the teacher's process has gone, and this one is about to
        os.write(sys.stdout.fileno(), f"{json.dumps(news)}\n".encode())


if __name__ == "__main__":
    try:
        asyncio.run(hold_class(Path(sys.argv[1]), sys.argv[2]))
    except GizaError as refusal:
        _report({"refusal": str(refusal)})
