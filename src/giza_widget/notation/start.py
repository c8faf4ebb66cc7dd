"""The comment by which a written game says that it starts in the middle of its deal."""

import re
from collections.abc import Iterable

from giza_widget.engine.cards import tidy
from giza_widget.engine.midgame import Midgame
from giza_widget.support.errors import InvalidDeal
from giza_widget.support.words import quoted

_OPENING = re.compile(r"\s*# *start +(?=\w+ *=)", re.IGNORECASE)
_REST = re.compile(r"gone *=([^=]*)waste *= *(\d{1,9}) +pass *= *(\d{1,9})\s*", re.IGNORECASE)


def write_start(start: Midgame) -> str:
    """Write a comment such as `# start gone=8C,5D waste=3 pass=1`."""
    return (
        f"# start gone={start.gone.replace(' ', ',')} waste={start.waste} pass={start.pass_number}"
    )


def read_start(comments: Iterable[str]) -> Midgame:
    for line in comments:
        if opening := _OPENING.match(line):
            if not (rest := _REST.fullmatch(line, opening.end())):
                raise InvalidDeal(f"The start in {quoted(line.strip())} cannot be read.")
            return Midgame(tidy(rest[1]), int(rest[2]), int(rest[3]))
    return Midgame()
