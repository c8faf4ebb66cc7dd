"""A page for this computer alone, at an address that can be bookmarked."""

import threading
import webbrowser
from collections.abc import Callable

from giza_widget.apps.gate import Gate
from giza_widget.apps.server import MakeWidget, link_to, listener, run_server, server, widget_app
from giza_widget.classroom.addresses import THIS_COMPUTER
from giza_widget.storage.data_folder import page_secret
from giza_widget.support.errors import InvalidFile

_LARGEST_REQUEST = 16 << 20


def require_readable(read: Callable[[], object]) -> None:
    """For the file that a page opens on, which would otherwise be in its way each time."""
    try:
        read()
    except InvalidFile as fault:
        raise InvalidFile(f"{fault} Move that file away, or choose another --folder.") from fault


def open_page(
    title: str,
    make_widget: MakeWidget,
    ports: tuple[int | None, int],
    announce: Callable[[str], str],
    opens_browser: bool,
) -> None:
    """Until interrupted. `ports` are the one asked for and the usual one."""
    secret = page_secret()
    with listener(THIS_COMPUTER, *ports) as listening:
        address = link_to(THIS_COMPUTER, listening, secret)
        serving = server(Gate(widget_app(title, make_widget), secret), _LARGEST_REQUEST)
        print(f"{announce(address)}\nPress Ctrl+C to stop.", flush=True)
        if opens_browser:  # one in the terminal would hold up the server until it was closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        run_server(serving.serve([listening]))
