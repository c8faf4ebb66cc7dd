"""Checking JSON from outside against the TypedDict that describes it."""

from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from giza_widget.support.errors import GizaError
from giza_widget.support.words import listed, quoted

T = TypeVar("T", bound=Mapping[str, object])

_WORDS = {
    dict: "an object",
    list: "a list",
    str: "text",
    int: "a whole number",
    bool: "true or false",
    NoneType: "null",
}


class WrongShape(GizaError):
    """JSON with a field that is missing or of the wrong kind."""


def checked(shape: type[T], value: object) -> T:
    """Return the fields of `value` that the shape names. One that may be null may be missing."""
    given = value if isinstance(value, dict) else {}
    fields = {}
    for name, kind, is_required in _fields(shape):
        if is_required or name in given:
            found = fields[name] = given.get(name)
            if type(found) not in kind.types and not kind.fits(found):
                said = "missing" if found is None else quoted(found)
                raise WrongShape(f'"{name}" should be {kind.words}, and is {said}.')
    return cast(T, fields)


class _Kind(NamedTuple):
    words: str
    fits: Callable[[Any], bool]
    types: frozenset[type] = frozenset()
    """Values of these types need no further look, which keeps long files quick."""


@cache
def _fields(shape: Any) -> list[tuple[str, _Kind, bool]]:
    hints = get_type_hints(shape).items()
    return [(name, _kind(hint), name in shape.__required_keys__) for name, hint in hints]


def _fill(shape: Any, value: dict[str, object]) -> bool:
    """Check a nested object, and put null in the fields that it leaves out."""
    value |= checked(shape, value)
    return True


def _kind(hint: Any) -> _Kind:
    """Make the check for a type. Types match exactly."""
    origin, parts = get_origin(hint), get_args(hint)
    if hint in (object, Any):
        return _Kind("anything", lambda _: True)
    if is_typeddict(hint):
        return _Kind("an object", lambda value: type(value) is dict and _fill(hint, value))
    if origin is Literal:
        return _Kind(listed(map(quoted, parts), "or"), lambda value: value in parts)
    if origin in (Union, UnionType):
        kinds = list(map(_kind, parts))
        words = listed((kind.words for kind in kinds), "or")
        types = frozenset().union(*(kind.types for kind in kinds))
        return _Kind(words, lambda value: any(kind.fits(value) for kind in kinds), types)
    if origin is list and parts[0] not in (object, Any):
        item = _kind(parts[0])
        words = f"a list of {item.words}"
        return _Kind(words, lambda value: type(value) is list and all(map(item.fits, value)))
    if origin is dict and parts[1] not in (object, Any):
        item = _kind(parts[1])
        words = f"an object of {item.words}"
        return _Kind(
            words, lambda value: type(value) is dict and all(map(item.fits, value.values()))
        )
    plain = origin or hint
    return _Kind(_WORDS[plain], lambda value: type(value) is plain, frozenset([plain]))
