"""Serving a widget as a page. Shiny does it: one process, with a widget for each page."""

import asyncio
import errno
import socket
import sys
import threading
from collections import deque
from collections.abc import Callable, Coroutine
from contextvars import Context
from typing import Any

import uvicorn
from shiny import App, Inputs, Outputs, Session, reactive, ui
from shiny.session import session_context
from shinywidgets import output_widget, render_widget
from starlette.middleware.gzip import GZipMiddleware

from giza_widget.apps.gate import Gate
from giza_widget.storage.data_folder import require_widget_scripts
from giza_widget.support.errors import InvalidSetting
from giza_widget.widget.transport import Transport, built

Query = Callable[[], str]
"""Gives the query of the page's address, such as "?grown-up"."""
MakeWidget = Callable[[Query], Transport]

_MOST_CONNECTIONS = 500
"""Windows' select() fails on more than 512."""
_OPEN_FILES = 4096


class _Listener(socket.socket):
    """It turns away the connections that are too many. asyncio passes over an aborted one."""

    _connections: tuple[socket.socket, ...] = ()

    def accept(self) -> tuple[socket.socket, Any]:
        try:
            connection, address = super().accept()
        except OSError as fault:
            if fault.errno in (errno.ECONNRESET, errno.ENOTCONN):  # The tablet has gone already.
                raise ConnectionAbortedError from fault
            raise
        still_open = [each for each in self._connections if each.fileno() >= 0]
        if len(still_open) >= _MOST_CONNECTIONS:
            connection.close()
            raise ConnectionAbortedError
        self._connections = (*still_open, connection)
        return connection, address


def listener(address: str, port: int | None, usual_port: int) -> socket.socket:
    """Without a port, the usual one, or any if that is taken."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        made = socket.create_server((address, usual_port if port is None else port), family=family)
    except OSError as fault:
        if port is None:
            return listener(address, 0, usual_port)
        cause = str(fault.strerror).partition(" (while")[0].rstrip(".")
        cause = "it is already in use" if fault.errno == errno.EADDRINUSE else cause
        raise InvalidSetting(f"Cannot use port {port}: {cause}. Choose another --port.") from fault
    return _Listener(fileno=made.detach())


def run_server(serving: Coroutine[Any, Any, None]) -> None:
    # macOS allows 256 open files, which a class uses up if its tablets arrive together.
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        if 0 < allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
    # Windows' default event loop stops listening after one connection that fails to open.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(serving)


def link_to(address: str, listening: socket.socket, secret: str) -> str:
    host = f"[{address}]" if ":" in address else address
    return f"http://{host}:{listening.getsockname()[1]}/{secret}/"


def widget_app(title: str, make_widget: MakeWidget) -> GZipMiddleware:
    require_widget_scripts()

    def open_page(_input: Inputs, output: Outputs, session: Session) -> None:
        # A page may say only later that the widget is in view, which the gate would not let by.
        @output(suspend_when_hidden=False)
        @render_widget
        def widget() -> Transport:
            _send_through(session, made := make_widget(session.clientdata.url_search))
            return made

    # As a dependency, this goes into the page before the widget library's scripts.
    head = ui.head_content(
        ui.tags.title(title),
        ui.tags.meta(name="viewport", content="width=device-width, initial-scale=1"),
        ui.tags.link(rel="icon", href="data:,"),
        ui.tags.script(ui.HTML(f"(() => {{{built('served.js')}}})()")),
        ui.tags.style(ui.HTML(built("served.css"))),
    )
    content = output_widget("widget", fill=False, fillable=False)
    page = ui.tags.html(head, ui.tags.body(content, data_giza_app=True), lang="en")
    app = App(page, open_page)
    app.sanitize_errors = True
    return GZipMiddleware(app, compresslevel=1)


def server(gate: Gate, largest_request: int) -> uvicorn.Server:
    settings = uvicorn.Config(
        gate,
        lifespan="off",
        log_level="error",
        proxy_headers=False,
        ws_max_size=largest_request,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(settings)


def _send_through(session: Session, widget: Transport) -> None:
    """Shiny sends only from its own thread, and to the page that it is answering.

    A board also publishes from a job's thread, and when another page has moved on it.
    """
    loop, own_thread, send = asyncio.get_running_loop(), threading.current_thread(), widget._send
    waiting: deque[dict[str, Any]] = deque()

    def send_waiting() -> None:
        with session_context(session):
            while waiting:
                send(waiting.popleft())

    async def send_unasked() -> None:
        async with reactive.lock():
            send_waiting()
            await reactive.flush()

    def send_in_turn(message: dict[str, Any], buffers: object = None) -> None:
        waiting.append(message)
        if threading.current_thread() is own_thread:
            send_waiting()
        else:
            Context().run(asyncio.run_coroutine_threadsafe, send_unasked(), loop)

    widget._send = send_in_turn
