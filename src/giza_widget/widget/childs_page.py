"""The widget on each tablet of a class."""

from typing import Any

import traitlets

from giza_widget.classroom.desk import Desk
from giza_widget.widget.board_traits import BoardTransport
from giza_widget.widget.transport import built, json_trait


class ChildsPage(BoardTransport):
    _esm, _css = built("child.js"), built("child.css")
    _desk = json_trait()
    _received = traitlets.Int().tag(sync=True)
    _saved = traitlets.Int().tag(sync=True)
    _ticket = traitlets.Unicode().tag(sync=True)

    def __init__(self, desk: Desk) -> None:
        self._at = desk
        super().__init__(desk)

    def _state(self) -> dict[str, Any]:
        return self._at.state()
