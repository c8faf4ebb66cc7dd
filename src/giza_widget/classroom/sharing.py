"""Starting and ending a class. The children's page is served by a process of its own.

That process reports in lines of JSON, and stops when its input closes, so it cannot outlive ours.
A class that was not ended goes on at the same link when we are started again on the same day.
"""

import atexit
import json
import secrets
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from giza_widget.board.effort import Doing
from giza_widget.classroom.addresses import is_still_ours, read_address
from giza_widget.storage.class_folders import Sharing, games_folder, read_sharing, write_sharing
from giza_widget.storage.files import delete
from giza_widget.storage.record_store import RecordStore
from giza_widget.storage.records import read_record, today
from giza_widget.support.errors import GizaError
from giza_widget.support.words import counted

USUAL_PORT = 8615
_STOPPING_SECONDS = 10
_SECRET_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""None looks like another, for a tablet with no camera."""


class RunningClass:
    """With `needs_port` it refuses to start on another port, which would change its link."""

    def __init__(self, folder: Path, sharing: Sharing, *, needs_port: bool) -> None:
        self.doings: dict[str, Doing] = {}
        self._backlog = _backlogs.setdefault(folder, RecordStore(folder))
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "giza_widget.apps.children", str(folder)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            # Ctrl+C, or interrupting a cell, must not reach it. The second line is for Windows.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert self._process.stdout
        self._tell([sharing, needs_port])  # Other users could read the secret in an argument.
        opening = json.loads(self._process.stdout.readline() or "{}")
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()
        if "link" not in opening:
            self.stop(is_over=False)
            raise GizaError(opening.get("refusal", "The children's page could not be started."))
        self.link: str = opening["link"]
        self.sharing: Sharing = {**sharing, "port": opening["port"]}

    def _tell(self, news: object) -> None:
        with suppress(OSError):  # It has stopped already.
            print(json.dumps(news), file=self._process.stdin, flush=True)

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                with suppress(ValueError):
                    news = json.loads(line)
                    self.doings = news.get("doings", {})
                    self._backlog.add(map(read_record, news.get("unsaved", [])))

    @property
    def has_stopped(self) -> bool:
        return self._process.poll() is not None

    @property
    def is_reachable(self) -> bool:
        return is_still_ours(urlsplit(self.link).hostname or "")

    def stop(self, *, is_over: bool) -> None:
        """Unless the class is over, the tablets wait for it to come back."""
        assert self._process.stdin
        self._tell(is_over)
        with suppress(OSError):
            self._process.stdin.close()
        try:
            self._process.wait(_STOPPING_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._listener.join()
        self._backlog.save()


_running: dict[Path, RunningClass] = {}
"""By folder, so that the teacher finds her class again after a reload or in another cell."""
_backlogs: dict[Path, RecordStore] = {}
"""The records that a class's process could not save before it stopped."""
_troubles: dict[Path, str] = {}
"""Why a class could not go on. It is not tried again, since each try takes seconds."""
_ended = {""}
"""The secrets of ended classes, in case a read-only folder still has one."""


def running_class(folder: Path) -> RunningClass | None:
    return _running.get(folder)


def start_class(folder: Path, address: str) -> None:
    """Make a new link. The port is the last one, since a tablet's storage goes by the port."""
    address, last = read_address(address), read_sharing(folder)
    _stop(folder, is_over=True)
    if not _is_on(last):
        delete(games_folder(folder))
    secret = "".join(secrets.choice(_SECRET_LETTERS) for _ in range(16))
    port = last["port"] if last else USUAL_PORT
    sharing = Sharing(day=today(), address=address, port=port, secret=secret)
    _running[folder] = running = RunningClass(folder, sharing, needs_port=False)
    _troubles.pop(folder, None)
    with suppress(GizaError):  # A read-only folder costs only the restart.
        write_sharing(folder, running.sharing)


def keep_class_on(folder: Path) -> None:
    """Bring back today's class if its process is not running."""
    if (running := _running.get(folder)) and running.has_stopped:
        _stop(folder, is_over=False)
    if not (sharing := read_sharing(folder)) or not _is_on(sharing):
        _troubles.pop(folder, None)
    elif folder not in _running and folder not in _troubles:
        try:
            read_address(sharing["address"])
            _running[folder] = RunningClass(folder, sharing, needs_port=True)
        except GizaError as fault:
            _troubles[folder] = (
                f"Today's class could not go on at its old link. {fault} "
                "Start the class to make a new link."
            )


def end_class(folder: Path) -> None:
    try:  # The secret goes first, or another window could bring the class back.
        if sharing := read_sharing(folder):
            _ended.add(sharing["secret"])
            write_sharing(folder, {**sharing, "secret": ""})
    finally:
        _stop(folder, is_over=True)
    delete(games_folder(folder))


def trouble_with(folder: Path) -> str:
    backlog = _backlogs.get(folder)
    if not backlog or not backlog.failures:
        return _troubles.get(folder, "")
    count = sum(record.is_answer for record in backlog.unsaved)
    return (
        f"{counted(count, 'answer')} could not be saved. {next(iter(backlog.failures.values()))} "
        "Put that right and keep Giza running, and saving will be tried again."
    )


def _is_on(sharing: Sharing | None) -> bool:
    return bool(sharing and sharing["secret"] not in _ended and sharing["day"] == today())


def _stop(folder: Path, *, is_over: bool) -> None:
    if running := _running.pop(folder, None):
        running.stop(is_over=is_over)


@atexit.register
def _stop_all() -> None:
    for folder in list(_running):
        _stop(folder, is_over=False)
