"""`giza play`: one board that fills the browser's window, and remembers its player."""

from pathlib import Path

from giza_widget.apps.own_page import open_page, require_readable
from giza_widget.storage.data_folder import usable_folder
from giza_widget.storage.game_files import GameFiles
from giza_widget.storage.history_file import HistoryFile
from giza_widget.storage.player_folder import Folder
from giza_widget.widget.widget import GizaWidget

USUAL_PORT = 8613


def play(folder: Path | None, port: int | None, opens_browser: bool) -> None:
    player = Folder.at(usable_folder(folder))
    require_readable(GameFiles(player.game).read_current)
    require_readable(HistoryFile(player.history).check)
    open_page(
        "Giza",
        lambda _query: GizaWidget(player=player.path),
        (port, USUAL_PORT),
        lambda address: f"Your game is at {address}\nGames are kept in {player.path}",
        opens_browser,
    )
