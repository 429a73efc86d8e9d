"""Checked reading of JSON from outside: saves, and the page's requests. A type annotation says what to expect."""
# ruff: noqa: ANN401  (annotations are the data here)

from collections.abc import Callable
from datetime import date
from functools import cache, lru_cache
from inspect import Parameter, signature
from types import NoneType
from typing import Annotated, Any, Literal, NotRequired, TypeVar, get_args, get_origin, get_type_hints, is_typeddict

from pysky.errors import PuzzleError, shown
from pysky.formats import towers
from pysky.messages import Cell, Clue, Height, Listing, Message, say
from pysky.names import listed
from pysky.puzzle import Puzzle

T = TypeVar("T")

_PLAIN = {bool: "true or false", int: "a whole number", str: "text", list: "a list", dict: "an object", object: ""}


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise PuzzleError(say("{text} is not a date like 2027-01-31.", text=shown(text))) from None


# The types that travel as text, and their readers. Every move brings its puzzle again.
AS_TEXT: dict[object, Callable[[str], object]] = {Puzzle: lru_cache(maxsize=1)(towers.read), date: _day}


def as_json(value: object) -> object:
    """What stands in JSON for a value that JSON has no type for. A message and its slots say what `kind` they are."""
    if isinstance(value, Puzzle):
        return towers.write(value)
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Message | Height | Clue | Cell | Listing):
        return {"kind": type(value).__name__, **vars(value)}
    raise TypeError(f"{type(value).__name__} cannot be written as JSON")


@cache
def fields_of(record: Any) -> dict[str, tuple[Any, bool]]:
    """A TypedDict's keys or a function's parameters: the shape of each, and whether it may be left out."""
    shapes = get_type_hints(record, include_extras=True)
    if is_typeddict(record):
        return {name: (shape, name in record.__optional_keys__) for name, shape in shapes.items()}
    return {name: (shapes[name], p.default is not Parameter.empty) for name, p in signature(record).parameters.items()}


def read_fields(record: Any, data: object, name: str) -> Any:
    """A null counts as a field left out, and unknown fields are passed over."""
    given = _plain(dict, data, name)
    return {
        key: _read(shape, given.get(key), key)
        for key, (shape, optional) in fields_of(record).items()
        if not optional or given.get(key) is not None
    }


def _read(shape: Any, data: Any, name: str) -> Any:
    if shape in _PLAIN:
        return _plain(shape, data, name)
    if shape in AS_TEXT:
        return AS_TEXT[shape](_plain(str, data, name))
    if is_typeddict(shape):
        return read_fields(shape, data, name)
    origin, parts = get_origin(shape), get_args(shape)
    if origin is NotRequired:
        return _read(parts[0], data, name)
    if origin is Annotated:
        return within(parts[1], _read(parts[0], data, name), name)
    if origin is Literal:
        return within(parts, _plain(str, data, name), name)
    if origin is dict:
        return {key: _read(parts[1], value, shown(key)) for key, value in _plain(dict, data, name).items()}
    if origin is list:
        # A log has thousands of moves, and is read at every one.
        already = set(map(type, _plain(list, data, name))) <= {parts[0]} - {dict}
        return data if already else [_read(parts[0], item, f"each of {name}") for item in data]
    if data is None and NoneType in parts:
        return None
    choices = [part for part in parts if part is not NoneType]
    return _read(choices[0] if len(choices) == 1 else _tagged(choices, data, name), data, name)


def _tagged(records: list[Any], data: object, name: str) -> Any:
    """Of several TypedDicts, the one whose `type` the data has."""
    by_tag = {tag: record for record in records for tag in get_args(fields_of(record)["type"][0])}
    return by_tag[within(tuple(by_tag), _plain(dict, data, name).get("type"), f"the type of {name}")]


def _plain(kind: type, data: Any, name: str) -> Any:
    if kind not in (object, type(data)):
        raise PuzzleError(f"{name} must be {_PLAIN[kind]}, not {shown(data)}")
    return data


def within(allowed: range | tuple[T, ...], value: T, name: str) -> T:
    """`Annotated[int, range(…)]` and `Annotated[str, (…)]` ask for this check too."""
    if value not in allowed:
        wanted = f"from {allowed[0]:,} to {allowed[-1]:,}" if isinstance(allowed, range) else listed(allowed, "or")
        raise PuzzleError(f"{name} must be {wanted}, not {shown(value)}")
    return value
