"""The comment that opens a written deal, so that its rules and number paste back with it."""

import json
import re

from giza_widget.engine.errors import InvalidRules
from giza_widget.engine.rules import NAMED, Rules
from giza_widget.engine.words import quoted

_HEADING = re.compile(
    rf"^[\s\ufeff]{{0,80}}# *({'|'.join(NAMED)})((?: +\w+=\S+)*)(?: +deal +(\d{{1,20}}))?\s*$",
    re.MULTILINE | re.IGNORECASE,
)


def write_heading(rules: Rules, number: int | None) -> str:
    """Such as `# pyramid passes=1 deal 617`."""
    options = [
        f"{name}={json.dumps(value).replace(' ', '')}" for name, value in rules.changes.items()
    ]
    return " ".join(["#", rules.name, *options, *([f"deal {number}"] if number else [])])


def read_heading(text: str) -> tuple[Rules | None, int | None]:
    heading = _HEADING.search(text[:2000])
    if not heading:
        return None, None
    try:
        pairs = (option.split("=", 1) for option in heading[2].lower().split())
        options = {name: json.loads(value) for name, value in pairs}
    except (ValueError, RecursionError):
        raise InvalidRules(f"The options in {quoted(heading[0].strip())} cannot be read.") from None
    return Rules.named(heading[1], **options), int(heading[3] or 0) or None
