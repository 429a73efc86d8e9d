"""Writes web/js/bridge.d.ts: the page's types for every operation, made from their annotations in Python."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from pysky.bridge.learning import ChapterView
from pysky.bridge.operations import OPERATIONS, operation
from pysky.messages import Message
from pysky.shapes import AS_TEXT, fields_of
from pysky.site.choices import Choices

TARGET = Path(__file__).resolve().parents[1] / "web" / "js" / "bridge.d.ts"
PLAIN = {bool: "boolean", int: "number", float: "number", str: "string", NoneType: "null", object: "unknown"}
PLAIN |= dict.fromkeys(AS_TEXT, "string")


def declarations(operations: Mapping[str, Any]) -> str:
    named: dict[str, Any] = {"Message": Message}

    def typed(shape: Any) -> str:
        origin, parts = get_origin(shape), get_args(shape)
        if shape in PLAIN:
            return PLAIN[shape]
        if is_typeddict(shape) or is_dataclass(shape):
            assert named.setdefault(shape.__name__, shape) is shape, f"{shape.__name__} names two shapes"
            return shape.__name__
        if origin in (Annotated, NotRequired):
            return typed(parts[0])
        if origin is Generator:
            return typed(parts[-1])
        if origin is Literal:
            return " | ".join(f'"{part}"' for part in parts)
        if origin in (Union, UnionType):
            return " | ".join(map(typed, parts))
        if origin in (dict, Mapping):
            return f"{{ [key: string]: {typed(parts[1])} }}"
        if origin is tuple and ... not in parts:
            return f"[{', '.join(map(typed, parts))}]"
        assert origin in (list, tuple, Sequence), f"{shape} cannot cross the bridge"
        return f"({typed(parts[0])})[]"

    def record(of: Any) -> str:
        if is_dataclass(of):
            slots = (f"{name}: {typed(shape)}" for name, shape in get_type_hints(of).items())
            return f'{{ kind: "{of.__name__}"; {"; ".join(slots)} }}'
        fields = (f"{name}{'?' * optional}: {typed(shape)}" for name, (shape, optional) in fields_of(of).items())
        return f"{{ {'; '.join(fields)} }}"

    calls = [
        f'  "{name}": {{ request: {record(run)}; result: {typed(get_type_hints(run)["return"])} }};'
        for name, run in operations.items()
    ]
    typed(ChapterView | Choices)  # The build gives these to the page, so no operation names them.
    types: list[str] = []
    while len(types) < len(named):  # A shape may name further ones.
        name, shape = list(named.items())[len(types)]
        types.append(f"export type {name} = {record(shape)};")
    return "\n".join([f"// Made by tests/{Path(__file__).name}.", *types, "export type Operations = {", *calls, "};\n"])


if __name__ == "__main__":
    TARGET.write_text(declarations({name: operation(name) for name in OPERATIONS}), encoding="utf-8")
