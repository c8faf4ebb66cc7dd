"""The folder in which the `giza` command keeps its files."""

import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from giza_widget.storage.files import PRIVATE, folder_path, make_folder, wrap_os_errors


def usable_folder(given: Path | None, *usual: str) -> Path:
    """Make the folder and try writing to it, since a page could not show why that failed."""
    folder = folder_path(given or _own_folder().joinpath(*usual), "--folder takes a folder.")
    make_folder(folder)
    with wrap_os_errors(folder, "write"):
        tempfile.TemporaryFile(dir=folder).close()
    return folder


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
