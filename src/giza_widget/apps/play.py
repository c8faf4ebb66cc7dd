"""`giza play`: one board that fills the browser's window, and keeps its games."""

import secrets
import tempfile
import webbrowser
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from giza_widget.apps.server import serve
from giza_widget.board.play.game_files import GameFiles
from giza_widget.engine.errors import InvalidFile
from giza_widget.engine.files import path_of, reaching


def play(folder: Path | None, port: int | None, opens_browser: bool) -> None:
    folder = path_of(folder or _own_folder()).absolute()
    _require_usable(saved := folder / "game.json")

    def announce(address: str) -> None:
        print(f"Your game is at {address}")
        print(f"Games are kept in {folder}\nPress Ctrl+C to stop.", flush=True)
        if opens_browser:
            webbrowser.open(address)

    board = f"GizaWidget(autosave={str(saved)!r}).add_class('giza-system-theme')"
    serve("Giza", f"from giza_widget import GizaWidget\n{board}", port, _secret(), announce)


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


def _require_usable(saved: Path) -> None:
    """The page has nowhere to show why its cell failed."""
    if saved.parent.is_file():
        raise InvalidFile(f"{saved.parent} is a file. --folder takes a folder.")
    with reaching(saved.parent, "write"):
        saved.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=saved.parent).close()
    try:
        GameFiles(saved).read_current()
    except InvalidFile as fault:
        raise InvalidFile(f"{fault} Move that file away, or choose another --folder.") from fault
