"""The base of the widgets that show a board. It has a trait for each slice of the view."""

from typing import TYPE_CHECKING

from giza_widget.board.view import SLICE_TRAITS
from giza_widget.widget.transport import Transport, json_trait

if TYPE_CHECKING:
    BoardTransport = Transport
else:
    _TRAITS = {name: json_trait() for name in ("_scenery", *SLICE_TRAITS.values())}
    BoardTransport = type("BoardTransport", (Transport,), _TRAITS)
