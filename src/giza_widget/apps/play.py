"""`giza play`: one board that fills the browser's window, and keeps its games."""

from pathlib import Path

from giza_widget.apps.own_page import open_page, require_readable, usable_folder
from giza_widget.board.play.game_files import GameFiles
from giza_widget.widget.widget import GizaWidget

USUAL_PORT = 8613


def play(folder: Path | None, port: int | None, opens_browser: bool) -> None:
    saved = usable_folder(folder) / "game.json"
    require_readable(GameFiles(saved).read_current)
    open_page(
        "Giza",
        lambda: GizaWidget(autosave=saved),
        (port, USUAL_PORT),
        lambda address: f"Your game is at {address}\nGames are kept in {saved.parent}",
        opens_browser,
    )
