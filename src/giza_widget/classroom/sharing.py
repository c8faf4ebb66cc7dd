"""Starting and ending a class. The children's page is served by a process of its own.

That process reports in lines of JSON, and stops when its input closes, so it cannot outlive ours.
"""

import atexit
import json
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

from giza_widget.board.effort import Doing
from giza_widget.support.errors import GizaError, InvalidSetting
from giza_widget.support.words import listed, quoted

THIS_COMPUTER = "127.0.0.1"
_STOPPING_SECONDS = 10


def own_addresses() -> dict[str, str]:
    """Those that tablets might reach, each with its interface. No other computer is asked."""
    import psutil

    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    return {
        each.address: name
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
        if not ip_address(each.address).is_loopback and not ip_address(each.address).is_link_local
    }


def read_address(typed: str) -> str:
    """Only numbers are taken, since looking up a name would ask another computer."""
    try:
        address = ip_address(THIS_COMPUTER if typed == "localhost" else typed)
        with socket.socket(socket.AF_INET6 if address.version == 6 else socket.AF_INET) as probe:
            probe.bind((str(address), 0))
    except (ValueError, OSError):
        own = listed([*own_addresses(), THIS_COMPUTER], "or")
        raise InvalidSetting(f"This computer's address is {own}, not {quoted(typed)}.") from None
    return str(address)


class RunningClass:
    def __init__(self, folder: Path, address: str) -> None:
        self.address = address
        self.doings: dict[str, Doing] = {}
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "giza_widget.apps.children", str(folder), address],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # interrupting a notebook's cell must not end the class
        )
        assert self._process.stdout
        opening = json.loads(self._process.stdout.readline() or "{}")
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()
        if "link" not in opening:
            self.end()
            raise GizaError(opening.get("refusal", "The children's page could not be started."))
        self.link: str = opening["link"]

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                with suppress(ValueError):
                    self.doings = json.loads(line)

    @property
    def has_stopped(self) -> bool:
        return self._process.poll() is not None

    def end(self) -> None:
        assert self._process.stdin
        self._process.stdin.close()
        try:
            self._process.wait(_STOPPING_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._listener.join()


_running: dict[Path, RunningClass] = {}
"""By folder, so that the teacher finds her class again after a reload or in another cell."""


def running_class(folder: Path) -> RunningClass | None:
    return _running.get(folder)


def start_class(folder: Path, address: str) -> None:
    address = read_address(address)
    end_class(folder)
    _running[folder] = RunningClass(folder, address)


def end_class(folder: Path) -> None:
    if running := _running.pop(folder, None):
        running.end()


@atexit.register
def _end_all() -> None:
    for folder in list(_running):
        end_class(folder)
