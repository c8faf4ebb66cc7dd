"""The comment that opens a written deal, so that its rules and number paste back with it."""

import json
import re
from collections.abc import Iterable

from giza_widget.engine.rules import NAMED, Rules
from giza_widget.support.errors import InvalidRules
from giza_widget.support.words import quoted

_HEADING = re.compile(
    rf"# *({'|'.join(NAMED)})((?: +\w+=\S+)*)(?: +deal +(\d{{1,20}}))?(?: +\(.*\))?\s*",
    re.IGNORECASE,
)


def write_heading(rules: Rules, number: int | None) -> str:
    """Write a heading such as `# pyramid passes=1 deal 617`."""
    options = [
        f"{name}={json.dumps(value).replace(' ', '')}" for name, value in rules.changes.items()
    ]
    return " ".join(["#", rules.name, *options, *([f"deal {number}"] if number else [])])


def is_heading(comment: str) -> bool:
    return _HEADING.fullmatch(comment[:2000]) is not None


def read_heading(comments: Iterable[str]) -> tuple[Rules | None, int | None]:
    heading = next(map(_HEADING.fullmatch, filter(is_heading, comments)), None)
    if not heading:
        return None, None
    try:
        pairs = (option.split("=", 1) for option in heading[2].lower().split())
        options = {name: json.loads(value) for name, value in pairs}
    except (ValueError, RecursionError):
        raise InvalidRules(f"The options in {quoted(heading[0].strip())} cannot be read.") from None
    return Rules.named(heading[1], **options), int(heading[3] or 0) or None
