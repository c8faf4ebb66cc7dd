"""`giza play`: one board that fills the browser's window, and keeps its games."""

import tempfile
import webbrowser
from pathlib import Path

from platformdirs import user_data_path

from giza_widget.apps.server import serve
from giza_widget.board.play.game_files import GameFiles
from giza_widget.engine.errors import InvalidFile
from giza_widget.engine.files import path_of, reaching


def play(folder: Path | None, port: int | None, opens_browser: bool) -> None:
    folder = path_of(folder or user_data_path("giza-widget", appauthor=False)).absolute()
    _require_usable(saved := folder / "game.json")

    def announce(address: str) -> None:
        print(f"Your game is at {address}")
        print(f"Games are kept in {folder}\nPress Ctrl+C to stop.", flush=True)
        if opens_browser:
            webbrowser.open(address)

    cell = f"from giza_widget import GizaWidget\nGizaWidget(autosave={str(saved)!r})"
    serve("Giza", cell, port, announce)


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
