"""The site's pages, whose Python runs in the browser. js/src/site/worker.ts drives a `Site`.

Each page imports only what it needs, since a phone takes seconds to import the rest.
"""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Literal, Protocol

from giza_widget.storage.player_folder import Folder

_PLAYER = "my-data"
"""The hyphen keeps it apart from the folder of any class."""
_PLAIN_TRAITS = ("_received", "_saved", "_ticket", "_report", "_is_due")
"""The others travel as JSON text, as they do from a widget."""

PageName = Literal["play", "learn", "grown-up", "class"]


class Source(Protocol):
    def state(self) -> dict[str, Any]: ...

    def receive(self, content: object) -> None: ...

    def watch(self, publish: Callable[[], None]) -> None: ...

    def close(self) -> None: ...


class Site:
    """`show` is given the traits that have changed, as JSON."""

    def __init__(self, page: PageName, link: str, home: str, show: Callable[[str], None]) -> None:
        self._page, self._home, self._show = page, Path(home), show
        self._player = Folder(self._home / _PLAYER)
        self._class_folder: Path | None = None
        self._open(link)

    def receive(self, message: str) -> None:
        self._source.receive(json.loads(message))

    def hand_in(self) -> bytes:
        from giza_widget.storage.handing_in import hand_in

        assert self._class_folder
        work = hand_in(self._class_folder)
        self._publish()
        return work

    def save_data(self) -> bytes:
        from giza_widget.storage.archives import zipped

        return zipped(self._player.path)

    def load_data(self, title: str, data: bytes) -> str:
        from giza_widget.apps.backups import load_backup

        said = load_backup(title, data, self._player)
        self._source.close()
        self._open("")
        return said

    def _open(self, link: str) -> None:
        self._published: dict[str, Any] = {}
        self._source = self._new_source(link)
        self._source.watch(self._publish)

    def _new_source(self, link: str) -> Source:
        if self._page == "play":
            from giza_widget.board.linked import open_linked
            from giza_widget.board.session import Session

            return Session(open_linked(self._player, link))
        if self._page == "grown-up":
            from giza_widget.classroom.teacher import Teacher

            return Teacher(self._player.learners, None)

        from giza_widget.classroom.desk import Desk
        from giza_widget.classroom.family import family_desks
        from giza_widget.classroom.seats import Seats
        from giza_widget.classroom.site import read_link

        if self._page == "learn":
            return family_desks(self._player.learners)()
        plan = read_link(link)
        self._class_folder = folder = self._home / plan.key
        return Desk(Seats(folder, folder, lambda: plan))

    def _publish(self) -> None:
        state = self._source.state()
        if self._class_folder:
            from giza_widget.storage.handing_in import has_work_to_hand_in

            state["_is_due"] = has_work_to_hand_in(self._class_folder)
        before, self._published = self._published, state
        compact = partial(json.dumps, separators=(",", ":"))
        changed = {
            name: value if name in _PLAIN_TRAITS else compact(value)
            for name, value in state.items()
            if name not in before or value is not before[name]
        }
        self._show(compact(changed))
