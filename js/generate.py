"""Write the front end's types, and its list of features, from the Python board: `make bundle`."""

import inspect
import json
from collections.abc import Iterable
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from giza_widget.board.export.pages import ON_A_PAGE, Recording
from giza_widget.board.feature import Handler
from giza_widget.board.mode import Mode
from giza_widget.board.modes import IN_CLASS, MODES
from giza_widget.board.protocol import Envelope, Receipt, Request
from giza_widget.board.scenery import Scenery
from giza_widget.classroom.desk import DeskMessage, DeskView
from giza_widget.classroom.teacher import HANDLERS
from giza_widget.classroom.teacher_view import Reply, TeacherView

SOURCE = Path(__file__).parent / "src"

_NOTICE = "// Written by js/generate.py from the Python board. To change it, run `make bundle`.\n"
_MODES = [*MODES.values(), IN_CLASS, ON_A_PAGE]
_FEATURES = list(dict.fromkeys(feature for mode in _MODES for feature in mode.features))
_FOLDERS = ("table", "play", "analyse", "learn", "export", "classroom")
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


def _alternatives(hint: Any) -> tuple[Any, ...]:
    return get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)


def _slices(types: _Types) -> list[str]:
    """A slice is sure to be there only if every mode always shows it."""
    spelt = []
    for name in dict.fromkeys(feature.slice for feature in _FEATURES):
        owners = [feature for feature in _FEATURES if feature.slice == name]
        hints = [get_type_hints(each.view)["return"] for each in owners if "view" in vars(each)]
        shapes = [part for hint in hints for part in _alternatives(hint)]
        in_every_mode = all(any(map(mode.has, owners)) for mode in _MODES)
        is_sure = in_every_mode and NoneType not in shapes
        if shown := dict.fromkeys(types.spell(part) for part in shapes if part is not NoneType):
            spelt.append(f"{name}{'' if is_sure else '?'}: {' | '.join(shown)}")
    return spelt


def _requests(name: str, handlers: Iterable[tuple[str, Handler]], types: _Types) -> str:
    spelt = {"; ".join([f'type: "{kind}"', *types.fields(it.shape)]) for kind, it in handlers}
    union = "".join(f"\n  | {{ {request} }}" for request in sorted(spelt))
    return f"export type {name} ={union};\n"


def protocol() -> str:
    types = _Types()
    boards = _requests("Request", (each for it in _FEATURES for each in it.handlers.items()), types)
    teachers = _requests("TeacherRequest", HANDLERS.items(), types)
    view = _object("View", [*types.fields(Receipt), *_slices(types)])
    for shape in (Envelope, Scenery, DeskMessage, DeskView, TeacherView, Reply, Recording):
        types.spell(shape)
    return "\n".join([_NOTICE, boards, teachers, view, *types.declarations])


def features() -> str:
    """A feature that draws something has a file named for its slice, in a folder of the board's."""
    slices = {feature.slice for feature in _FEATURES}
    files = (path for folder in _FOLDERS for path in (SOURCE / folder).glob("*.ts"))
    drawn = sorted(path for path in files if path.stem in slices)
    imports = 'import type { Features } from "./core/feature";\n' + "".join(
        f'import {path.stem} from "./{path.parent.name}/{path.stem}";\n' for path in drawn
    )

    def table(name: str, modes: Iterable[Mode]) -> str:
        used = {feature.slice for mode in modes for feature in mode.features}
        names = "".join(f"  {path.stem},\n" for path in drawn if path.stem in used)
        return f"export const {name}: Features = {{\n{names}}};\n"

    tables = (
        table("FEATURES", MODES.values()),
        table("CLASS_FEATURES", [IN_CLASS]),
        table("PAGE_FEATURES", [ON_A_PAGE]),
    )
    return "\n".join([_NOTICE, imports, *tables])


def generated() -> dict[Path, str]:
    return {SOURCE / "protocol.ts": protocol(), SOURCE / "features.ts": features()}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_bytes(text.encode())
