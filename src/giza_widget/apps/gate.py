"""All that may reach the widget server: its page, its scripts and one socket, behind a secret."""

import json
import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from html import escape

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from giza_widget.support.languages import ENGLISH, Language

MOST_PAGES = 80

_WIDGET_INPUT = "shinywidgets_comm_send"
_NO_NEWS = re.compile(
    r'\{"values": \{\}, "inputMessages": \[\], "errors": \{\}\}|\{"busy": "\w+"\}'
)
"""Shiny tells every page of every other's click, with nothing to say."""
_POLICY = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data: ws://{}; frame-ancestors 'self'"
)
"""Safari counts no socket as 'self'."""
_REFUSAL = (
    '<!doctype html><html lang="{}"><meta charset="utf-8"><title>Giza</title>'
    # It tries again by itself, since its class may come back to this port.
    '<meta name="viewport" content="width=device-width"><meta http-equiv="refresh" content="10">'
    '<p style="margin:20vh 8vw;font:2em system-ui,sans-serif;text-align:center">{}</p></html>'
)


@dataclass
class Gate:
    app: ASGIApp
    secret: str
    language: Callable[[], Language] = lambda: ENGLISH
    pages: int = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if refusal := self._refusal(scope):
            await refusal(scope, receive, send)
            return
        scope = {**scope, "root_path": f"/{self.secret}"}
        if scope["type"] == "http":
            await self.app(scope, receive, _with_headers(scope, send))
            return
        self.pages += 1
        try:
            await self.app(scope, _only_widget_messages(receive), _only_news(send))
        finally:
            self.pages -= 1

    def _refusal(self, scope: Scope) -> Response | None:
        _, headers = self.language(), Headers(scope=scope)
        given, slash, path = scope["path"].removeprefix("/").partition("/")
        is_socket = scope["type"] == "websocket"
        if not secrets.compare_digest(given.encode(errors="replace"), self.secret.encode()):
            status, text = 403, _("This link is old or not whole. Ask for a new one.")
        elif headers.get("content-length", "0") != "0" or "transfer-encoding" in headers:
            status, text = 413, _("That request is too large.")
        elif not slash and not is_socket:
            return RedirectResponse(f"/{self.secret}/")
        elif not (path == "websocket/" if is_socket else _is_page_or_script(scope["method"], path)):
            status, text = 404, _("There is nothing here.")
        elif self.pages >= MOST_PAGES and (is_socket or not path):
            status, text = 503, _("Too many pages are open. Close one, and try again.")
        else:
            return None
        return HTMLResponse(_REFUSAL.format(_.code, escape(text)), status)


def _is_page_or_script(method: str, path: str) -> bool:
    is_script = re.fullmatch(r"lib(?:/\w[\w.-]*)+\.(?:js|css|svg)", path)
    return method in ("GET", "HEAD") and bool(not path or is_script)


def _with_headers(scope: Scope, send: Send) -> Send:
    host = re.sub(r"[^\w.:\[\]-]", "", Headers(scope=scope).get("host", ""))

    async def add(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers["Content-Security-Policy"] = _POLICY.format(host)
            headers["Referrer-Policy"] = "no-referrer"
            headers["Cache-Control"] = "max-age=86400" if "/lib/" in scope["path"] else "no-store"
        await send(message)

    return add


def _only_widget_messages(receive: Receive) -> Receive:
    """Shiny would also take uploads, and keep any input that a page cared to name."""

    async def next_allowed() -> Message:
        while (message := await receive())["type"] == "websocket.receive":
            try:
                found = json.loads(message.get("text") or "")
            except (ValueError, RecursionError):
                continue
            match found:
                case {"method": "init", "data": dict()}:
                    break
                case {"method": "update", "data": dict(inputs)} if _WIDGET_INPUT in inputs:
                    allowed = {"method": "update", "data": {_WIDGET_INPUT: inputs[_WIDGET_INPUT]}}
                    return {**message, "text": json.dumps(allowed)}
        return message

    return next_allowed


def _only_news(send: Send) -> Send:
    async def if_news(message: Message) -> None:
        if not _NO_NEWS.fullmatch(message.get("text") or ""):
            await send(message)

    return if_news
