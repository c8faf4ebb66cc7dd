"""The link between a Python object and its page, and the care that it takes."""

import json
import sys
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

import anywidget
import ipywidgets
import traitlets

from giza_widget.support.lock import locked
from giza_widget.support.paths import read_resource

T = TypeVar("T")

CATCH_UP = {"type": "catch_up"}
"""What a page sends while it waits, since some hosts drop whatever a thread sends."""

_UNSET = object()

if TYPE_CHECKING:
    _Trait = traitlets.TraitType[T, Any]
else:

    class _Trait(traitlets.TraitType, Generic[T]):
        """In the traitlets 5.7 that Colab has, TraitType is not generic."""


class Source(Protocol):
    """What a widget shows."""

    def receive(self, content: object) -> None:
        """Take a message from the page."""

    def watch(self, publish: Callable[[], None]) -> None:
        """Call `publish` now, and after every change."""

    def guarded(self, action: Callable[[], None]) -> None:
        """Do something for the page, and show there anything that it raises."""

    def close(self) -> None: ...


class Steering(_Trait[T]):
    """A trait that the source owns. Writing it asks the source, which publishes the result."""

    def __init__(self, default: T, steer: Callable[[Any, Any], None]) -> None:
        super().__init__(default, allow_none=True)
        self._steer = steer

    def __set__(self, widget: traitlets.HasTraits, value: Any) -> None:
        # A link hands back what it was just told. But so does +=, with a list that it has changed.
        if value is not self.get(widget) or isinstance(value, list):
            self._steer(widget, value)


class Reported(_Trait[T]):
    """A trait that only the page may write. The source is told, and publishes the result."""

    def __init__(self, default: T, report: Callable[[Any, Any], None]) -> None:
        super().__init__(default, allow_none=True, read_only=True)
        self.report = report


def built(name: str) -> str:
    """A file that `make bundle` has written."""
    return read_resource(f"widget/static/{name}")


def json_trait() -> Any:
    """Make a trait that travels as one JSON text, which ipywidgets need not search for buffers."""
    compact = partial(json.dumps, separators=(",", ":"))
    return traitlets.Any().tag(sync=True, to_json=lambda value, _: compact(value))


class Transport(anywidget.AnyWidget):
    """A subclass brings the front end, the traits, and `_state` to fill them."""

    _observer_faults: list[Exception] | None = None
    _published: Mapping[str, Any] = {}
    _ipython_display_ = None
    """That of ipywidgets 7 would be used in place of `_repr_mimebundle_`."""

    def __init__(self, source: Source, **widget_options: Any) -> None:
        self._source = source
        self._owns_layout = not isinstance(widget_options.get("layout"), ipywidgets.Layout)
        source.guarded(self._publish)  # the first state travels with the widget itself
        super().__init__(**widget_options)
        source.watch(self._publish)
        self.on_msg(self._receive)

    def _state(self) -> dict[str, Any]:
        """The value of each trait."""
        raise NotImplementedError

    def close(self) -> None:
        if hasattr(self, "_source"):  # not if the arguments were refused
            self._source.close()
        self.on_msg(self._receive, remove=True)
        if self.comm is not None and self._owns_layout:
            self.layout.close()  # ipywidgets would keep it for as long as the kernel lives
        super().close()

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """ipywidgets would let the browser write any trait. Here it may only steer or report."""
        traits = self.traits()
        for name, value in sync_data.items():
            if isinstance(trait := traits.get(name), Steering):
                self._source.guarded(partial(setattr, self, name, value))
            elif isinstance(trait, Reported):
                self._source.guarded(partial(trait.report, self, value))
        if written := sync_data.keys() & set(self.keys):
            self.send_state(written)

    def notify_change(self, change: traitlets.Bunch) -> None:
        """Hold back an observer's exception until every trait has been published."""
        try:
            super().notify_change(change)
        except Exception as fault:
            if self._observer_faults is None:
                raise
            self._observer_faults.append(fault)

    def _receive(self, _widget: object, content: object, _buffers: object) -> None:
        if sys.platform == "emscripten":  # Pyodide has a null of its own
            content = json.loads(json.dumps(content, default=lambda _: None))
        if content == CATCH_UP:
            with locked():  # or an older state could overtake a newer
                self.send_state(self._published.keys() & set(self.keys))
        else:
            self._source.receive(content)

    def _publish(self) -> None:
        values = self._state()
        published, self._published = self._published, values
        faults: list[Exception] = []
        outer_faults, self._observer_faults = self._observer_faults, faults
        try:
            # One message for the browser, and observers see every trait already up to date.
            with self.hold_sync(), self.hold_trait_notifications():
                for name, value in values.items():
                    if value is not published.get(name, _UNSET):
                        self.set_trait(name, value)
        finally:
            self._observer_faults = outer_faults
        if faults:
            raise faults[0]
