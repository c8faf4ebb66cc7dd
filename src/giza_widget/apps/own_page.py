"""A page for this computer alone, at an address that can be bookmarked."""

import secrets
import tempfile
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from giza_widget.apps.gate import Gate
from giza_widget.apps.server import link_to, listener, server, widget_app
from giza_widget.classroom.sharing import THIS_COMPUTER
from giza_widget.engine.errors import InvalidFile
from giza_widget.engine.files import path_of, reaching
from giza_widget.widget.transport import Transport

_LARGEST_REQUEST = 16 << 20


def usable_folder(given: Path | None, *usual: str) -> Path:
    """Checked now, since a page has nowhere to show why it could not be made."""
    folder = path_of(given or _own_folder().joinpath(*usual)).absolute()
    if folder.is_file():
        raise InvalidFile(f"{folder} is a file. --folder takes a folder.")
    with reaching(folder, "write"):
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    return folder


def require_readable(read: Callable[[], object]) -> None:
    """For the file that a page opens on, which would otherwise be in its way each time."""
    try:
        read()
    except InvalidFile as fault:
        raise InvalidFile(f"{fault} Move that file away, or choose another --folder.") from fault


def open_page(
    title: str,
    make_widget: Callable[[], Transport],
    ports: tuple[int | None, int],
    announce: Callable[[str], str],
    opens_browser: bool,
) -> None:
    """Until interrupted. `ports` are the one asked for and the usual one."""
    secret = _secret()
    with listener(THIS_COMPUTER, *ports) as listening:
        address = link_to(THIS_COMPUTER, listening, secret)
        serving = server(Gate(widget_app(title, make_widget), secret), _LARGEST_REQUEST)
        print(f"{announce(address)}\nPress Ctrl+C to stop.", flush=True)
        if opens_browser:  # one in the terminal would hold up the server until it was closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        serving.run([listening])


def _own_folder() -> Path:
    return user_data_path("giza-widget", appauthor=False)


def _secret() -> str:
    """The same each time, so that an open tab or a bookmark outlives the server."""
    path, fresh = _own_folder() / "secret", secrets.token_hex(16)
    with suppress(OSError, ValueError):
        if len(known := path.read_text(encoding="ascii")) == len(fresh) and known.isalnum():
            return known
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)
        path.write_text(fresh, encoding="ascii")
    return fresh
