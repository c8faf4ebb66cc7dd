"""The folders of a teacher's classes, and the files that a lesson leaves while it is on."""

from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypedDict

from giza_widget.storage.files import delete, read_text, write_atomically
from giza_widget.storage.formats import Format
from giza_widget.support.errors import InvalidFile
from giza_widget.support.shapes import checked

_LAST_OPEN = ".last-class"
_SHARING = "sharing.json"
_FORMAT = Format("giza-widget sharing")


def class_folders(home: Path) -> list[Path]:
    """The first class is kept in the teacher's own folder, and the others in folders inside it."""
    others = (path.parent for path in home.glob("class-[0-9]*/class.json"))
    return [home, *sorted(others, key=lambda path: (len(path.name), path.name))]


def unused_folder(home: Path) -> Path:
    return next(path for number in count(2) if not (path := home / f"class-{number}").exists())


def last_open(home: Path) -> Path:
    with suppress(InvalidFile):
        if (folder := home / read_text(home / _LAST_OPEN, 100)) in class_folders(home):
            return folder
    return home


def remember_open(home: Path, folder: Path) -> None:
    with suppress(InvalidFile):
        write_atomically(home / _LAST_OPEN, str(folder.relative_to(home)))


class Sharing(TypedDict):
    """How the class was last shared. `secret` is empty once the lesson has ended."""

    day: str
    address: str
    port: int
    secret: str


def read_sharing(folder: Path) -> Sharing | None:
    """A file that cannot be read costs only the link, which the teacher can make again."""
    with suppress(InvalidFile):
        return _FORMAT.read(folder / _SHARING, partial(checked, Sharing))
    return None


def write_sharing(folder: Path, sharing: Sharing) -> None:
    """On a full disk the old file is deleted instead, so that its link cannot come back."""
    try:
        _FORMAT.write(folder / _SHARING, dict(sharing))
    except InvalidFile:
        delete(folder / _SHARING)


def games_folder(folder: Path) -> Path:
    """Where the children's games are kept until the lesson ends."""
    return folder / "lesson-games"
