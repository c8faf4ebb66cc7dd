"""The process that serves the children's page. classroom/sharing.py starts it."""

import asyncio
import json
import os
import socket
import sys
import threading
import time
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from weakref import WeakSet

from giza_widget.apps.gate import Gate
from giza_widget.apps.server import Query, link_to, listener, run_server, server, widget_app
from giza_widget.classroom.addresses import THIS_COMPUTER, own_addresses
from giza_widget.classroom.desk import Desk
from giza_widget.classroom.seats import Seats
from giza_widget.storage.class_folders import Sharing, games_folder
from giza_widget.storage.records import saved_record, today
from giza_widget.support.errors import GizaError, InvalidSetting
from giza_widget.support.languages import read_language
from giza_widget.teaching.class_plan import LatestPlan
from giza_widget.widget.childs_page import ChildsPage

LARGEST_REQUEST = 1 << 14
_REPORT_SECONDS = 0.5
_PORT_WAIT_SECONDS = 4


async def hold_class(folder: Path, sharing: Sharing, needs_port: bool) -> None:
    seats, desks = Seats(folder, games_folder(folder), LatestPlan(folder)), WeakSet[Desk]()

    def new_page(_query: Query) -> ChildsPage:
        desks.add(desk := Desk(seats))
        return ChildsPage(desk)

    def stop(is_over: bool) -> None:
        seats.is_over = is_over
        for desk in list(desks):
            desk.redraw()
        serving.should_exit = True

    address, secret = sharing["address"], sharing["secret"]
    gate = Gate(
        widget_app("Giza", new_page), secret, lambda: read_language(seats.plan.assignment.language)
    )
    serving = server(gate, LARGEST_REQUEST)
    with _listener(sharing, needs_port) as listening:
        if ip_address(address).is_unspecified:
            address = next(iter(own_addresses()), THIS_COMPUTER)
        _report({"link": link_to(address, listening, secret), "port": listening.getsockname()[1]})
        # The input ends without a word if the teacher's process is killed.
        threading.Thread(target=lambda: stop(sys.stdin.readline() == "true\n"), daemon=True).start()
        served = asyncio.create_task(serving.serve([listening]))
        while not served.done():
            _report({"doings": seats.doings()})
            if today() != sharing["day"]:
                stop(is_over=True)
            await asyncio.wait([served], timeout=_REPORT_SECONDS)
    seats.store.save()
    _report({"unsaved": list(map(saved_record, seats.store.unsaved))})


def _listener(sharing: Sharing, needs_port: bool) -> socket.socket:
    if not needs_port:
        return listener(sharing["address"], None, sharing["port"])
    deadline = time.monotonic() + _PORT_WAIT_SECONDS
    while time.monotonic() < deadline:  # The process before this one may still be stopping.
        with suppress(InvalidSetting):
            return listener(sharing["address"], sharing["port"], sharing["port"])
        time.sleep(0.1)
    raise InvalidSetting(
        f"Port {sharing['port']} is in use, perhaps by this class in another window."
    )


def _report(news: object) -> None:
    with suppress(OSError):  # the teacher's process has gone, and this one is about to
        print(json.dumps(news), flush=True)


if __name__ == "__main__":
    try:
        run_server(hold_class(Path(sys.argv[1]), *json.loads(sys.stdin.readline())))
    except GizaError as refusal:
        _report({"refusal": str(refusal)})
    # A thread may still be waiting for input, which an ordinary exit would abort on.
    os._exit(0)
