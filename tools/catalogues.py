"""Bring the catalogues up to date with the phrases in the source: `make catalogues`.

A new phrase is added untranslated, and one that is no longer used is removed.
"""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path

import polib

from giza_widget.engine.cards import SUIT_NAMES, rank_name
from giza_widget.support.languages import CATALOGUES

ROOT = Path(__file__).resolve().parent.parent
_IN_TYPESCRIPT = re.compile(r'\b(?:t\(\s*[\w.]+,|msgid\()\s*("(?:[^"\\]|\\.)*")')


def phrases() -> dict[str, str]:
    """Each with the first file that uses it."""
    card_words = [*map(rank_name, (1, 11, 12, 13)), *SUIT_NAMES.values()]
    found = dict.fromkeys(card_words, "src/giza_widget/engine/cards.py")
    for path in (*sorted(ROOT.glob("src/**/*.py")), *sorted(ROOT.glob("js/src/**/*.ts"))):
        source = path.read_text(encoding="utf-8")
        in_typescript = map(json.loads, _IN_TYPESCRIPT.findall(source))
        for phrase in _in_python(source) if path.suffix == ".py" else in_typescript:
            found.setdefault(phrase, path.relative_to(ROOT).as_posix())
    return found


def _in_python(source: str) -> Iterator[str]:
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match call:
            case ast.Call(ast.Name("_" | "msgid"), [ast.Constant(str(phrase))]):
                yield phrase


def update(path: Path) -> None:
    catalogue = polib.pofile(str(path), wrapwidth=100)
    known = {entry.msgid: entry for entry in catalogue}
    catalogue.clear()
    for phrase, place in phrases().items():
        entry = known.get(phrase, polib.POEntry(msgid=phrase, msgstr=phrase * (path.stem == "en")))
        entry.occurrences = [(place, "")]
        catalogue.append(entry)
    catalogue.save(newline="\n")


if __name__ == "__main__":
    for each in CATALOGUES.glob("*.po"):
        update(each)
