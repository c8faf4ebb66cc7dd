"""A folder as one zip file, and back."""

import io
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from giza_widget.storage.files import wrap_os_errors
from giza_widget.support.errors import InvalidFile

_LARGEST = 200 * 10**6
_MOST_FILES = 10_000


def zipped(folder: Path) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(folder.rglob("[!.]*.json*")):
            archive.write(path, path.relative_to(folder))
    return data.getvalue()


@contextmanager
def unzipped(title: str, data: bytes, landmarks: tuple[str, ...]) -> Iterator[Path]:
    """Unpack to a temporary place, and yield the top folder there that has one of the landmarks.

    That is one level down if someone has unpacked the file and zipped its folder again.
    """
    with tempfile.TemporaryDirectory() as scratch, wrap_os_errors(Path(title), "read"):
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                parts = archive.infolist()
                if len(parts) > _MOST_FILES or sum(it.file_size for it in parts) > _LARGEST:
                    raise InvalidFile(f"{title} is too large: the limit is 200 MB or 10,000 files.")
                archive.extractall(scratch)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError):
            raise InvalidFile(f"{title} is not a zip file, or it is damaged.") from None
        for folder in (Path(scratch), *sorted(Path(scratch).glob("[!_]*"))):
            if any((folder / name).exists() for name in landmarks):
                yield folder
                return
        raise InvalidFile(f"{title} has no games or children's work in it.")
