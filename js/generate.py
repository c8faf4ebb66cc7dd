"""Write the front end's types from the Python board: `make bundle`."""

import inspect
import json
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from giza_widget.board.arguments import open_board
from giza_widget.board.export.pages import Recording
from giza_widget.board.mode import MODES
from giza_widget.board.protocol import Envelope, Request
from giza_widget.board.requests import Handler
from giza_widget.board.scenery import Scenery
from giza_widget.board.view import SLICE_TRAITS, View
from giza_widget.classroom.addresses import THIS_COMPUTER
from giza_widget.classroom.desk import DeskMessage, DeskView
from giza_widget.classroom.teacher import Teacher
from giza_widget.classroom.teacher_view import Reply, TeacherView

PROTOCOL = Path(__file__).parent / "src/protocol.ts"

_NOTICE = "// Written by js/generate.py from the Python board. To change it, run `make bundle`.\n"
_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
    Any: "unknown",
    Request: "Request",
}


class _Types:
    """Spells Python's types in TypeScript, and declares each TypedDict that it meets."""

    def __init__(self) -> None:
        self.declarations: list[str] = []
        self._named: dict[str, Any] = {}

    def spell(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if is_typeddict(hint):
            return self._declare(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self.spell, parts))
        if origin is list:
            item = self.spell(parts[0])
            return f"({item})[]" if "|" in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, parts))}]"
        if origin is dict:
            return f"Record<string, {self.spell(parts[1])}>"
        return _PLAIN[hint]

    def fields(self, shape: Any) -> list[str]:
        """JupyterLite drops a key whose value is None, so whatever may be null may be missing."""
        spelt = []
        for name, hint in get_type_hints(shape).items():
            is_sure = name in shape.__required_keys__ and NoneType not in get_args(hint)
            spelt.append(f"{name}{'' if is_sure else '?'}: {self.spell(hint)}")
        return spelt

    def _declare(self, shape: Any) -> str:
        name: str = shape.__name__
        if name not in self._named:
            self._named[name] = shape
            note = f"/** {inspect.cleandoc(shape.__doc__)} */\n" if shape.__doc__ else ""
            self.declarations.append(note + _object(name, self.fields(shape)))
        if self._named[name] is not shape:
            raise TypeError(f"Two types of the protocol are both called {name}.")
        return name


def _object(name: str, fields: list[str]) -> str:
    return "".join([f"export type {name} = {{\n", *(f"  {field};\n" for field in fields), "};\n"])


def _board_handlers() -> Iterator[Handler]:
    for mode in MODES:
        board = open_board(mode=mode)
        yield from board.controller.handlers.values()
        board.close()


def _requests(name: str, handlers: Iterable[Handler], types: _Types) -> str:
    """Spell each request under a comment that names its handler in Python."""
    spelt: dict[str, set[str]] = {}
    for handler in handlers:
        fields = [f'type: "{handler.method.__name__}"', *types.fields(handler.shape)]
        spelt.setdefault("; ".join(fields), set()).add(handler.method.__qualname__)
    union = (f"\n  | {{ {it} }} // {', '.join(sorted(spelt[it]))}" for it in sorted(spelt))
    return f"export type {name} ={''.join(union)}\n;\n"


def protocol() -> str:
    types = _Types()
    boards = _requests("Request", _board_handlers(), types)
    with tempfile.TemporaryDirectory() as folder:
        teacher = Teacher(Path(folder), THIS_COMPUTER)
    teachers = _requests("TeacherRequest", teacher.handlers.values(), types)
    for shape in (View, Envelope, Scenery, DeskMessage, DeskView, TeacherView, Reply, Recording):
        types.spell(shape)
    traits = f"export const SLICE_TRAITS = {json.dumps(SLICE_TRAITS, indent=2)} as const;\n"
    return "\n".join([_NOTICE, traits, boards, teachers, *types.declarations])


if __name__ == "__main__":
    PROTOCOL.write_bytes(protocol().encode())
