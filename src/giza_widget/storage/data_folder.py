"""The folders that the `giza` command needs: its own, and the one with the widget's scripts."""

import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from jupyter_core.paths import jupyter_path
from platformdirs import user_data_path

from giza_widget.storage.files import PRIVATE, folder_path, make_folder, wrap_os_errors
from giza_widget.support.errors import InvalidFile
from giza_widget.support.words import listed


def usable_folder(given: Path | None, *usual: str) -> Path:
    """Make the folder and try writing to it, since a page could not show why that failed."""
    folder = folder_path(given or _own_folder().joinpath(*usual), "--folder takes a folder.")
    make_folder(folder)
    with wrap_os_errors(folder, "write"):
        tempfile.TemporaryFile(dir=folder).close()
    return folder


def require_widget_scripts() -> None:
    """Shiny looks for anywidget's script in Jupyter's folders. Without it a page stays blank."""
    folders = jupyter_path("nbextensions", "anywidget")
    if not any(Path(folder, "index.js").is_file() for folder in folders):
        raise InvalidFile(
            f"The page needs anywidget's index.js, which is not in {listed(folders, 'or')}. "
            "Install giza-widget with pipx or in a virtual environment, or set JUPYTER_PATH "
            "to the share/jupyter folder that was installed with it."
        )


def _own_folder() -> Path:
    return user_data_path("giza-widget", appauthor=False)


def page_secret() -> str:
    """Return the same secret each time, so that an open tab or a bookmark outlives the server."""
    path, fresh = _own_folder() / "secret", secrets.token_hex(16)
    with suppress(OSError, ValueError):
        if len(known := path.read_text(encoding="ascii")) == len(fresh) and known.isalnum():
            return known
    with suppress(OSError):
        make_folder(path.parent)
        path.touch(PRIVATE)
        path.write_text(fresh, encoding="ascii")
    return fresh
