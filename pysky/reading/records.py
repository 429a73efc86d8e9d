"""Turns each JSON object into lines of the form `name: value`, which are then read like any other text."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, count

from pysky.errors import PuzzleError
from pysky.formats import objects
from pysky.formats.text import checked_puzzle, cut_short
from pysky.puzzle import SIDES
from pysky.reading.lines import Line, Lookahead
from pysky.reading.piece import refusal
from pysky.reading.vocabulary import role_of
from pysky.rules import CLASSIC

# An object comes as a tuple of its pairs, so that a name given twice shows.
Pairs = tuple[tuple[str, object], ...]

_START = re.compile(r"\{\s*+(?:[\"'][^\W\d]|\Z)")
_LONE_BRACE = re.compile(r"\{\s*+\Z")
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_BRACE = re.compile(rf'(?:[^"{{}}]++|{_STRING})*+([{{}}]|\Z)')
_GOES_ON = re.compile(r"""[\s\]}]|["'][^"']*+["']\s*+:|\Z""")
_NOT_JSON = re.compile(rf"{_STRING}|,(?=\s*+[\]}})])|[()]|\b(?:None|True|False)\b")
_IN_JSON = {",": "", "(": "[", ")": "]", "None": "null", "True": "true", "False": "false"}
_MAX_DEPTH = 30  # The json module recurses, and in the browser a deep recursion is fatal.
_DECODER = json.JSONDecoder(object_pairs_hook=tuple, strict=False)
# Beside "puzzle", the commands write these of their own work. They say nothing more about the puzzle.
_OUTPUT = frozenset(("status", "grid", "grids", "count", "exact", "problems", "steps", "step", "cells", "rating"))


def with_records_spelled_out(lines: Lookahead[Line]) -> Iterator[Line]:
    """An object that is not JSON, even as Python prints it, is left as it is."""
    records = count(1)
    for line in lines:
        start = _start(line, lines, 0) if "{" in line.text else None
        done = 0
        while start is not None:
            taken, end = _gathered(line, start, lines)
            if end is None:
                yield Line(line.number, taken[-1].last, "{", next(records), refusal(cut_short()))
                break
            texts = [each.text for each in taken[:-1]] + [taken[-1].text[:end]] if taken[1:] else []
            pairs = _decoded("\n".join(texts)[start:] if texts else line.text[start:end])
            if pairs is None:
                yield from [line._replace(text=line.text[done:]), *taken[1:]]
                break
            first, last = line.number, taken[-1].last
            if (before := line.text[done:start]).strip(" [,"):
                yield line._replace(text=before)
            for members in _puzzles(pairs):
                yield from _lines_of(members, Line(first, last, "{}", next(records)))
            line, done = taken[-1], end
            start = _start(line, lines, done)
        else:
            yield line._replace(text=line.text[done:]) if done else line


def _start(line: Line, lines: Lookahead[Line], place: int) -> int | None:
    found = _START.search(line.text, place)
    if found and not found[0][1:].strip():  # A brace at the end of a line may also open a list, or a block of code.
        return found.start() if any(re.match(r"\s*+[\"'][^\W\d].*:", each.text) for each in lines.peek()) else None
    return found.start() if found else None


def _gathered(line: Line, start: int, lines: Lookahead[Line]) -> tuple[list[Line], int | None]:
    """The lines of an object, and where it ends on the last, if it does. What is not indented is no part of it."""
    taken, depth = [line], 0
    is_flush = _LONE_BRACE.match(line.text, start)  # Then its lines need no indent.
    while True:
        for brace in _BRACE.finditer(taken[-1].text, 0 if len(taken) > 1 else start):
            depth += (brace[1] == "{") - (brace[1] == "}")
            if not depth:
                return taken, brace.end()
        if not (ahead := lines.peek()) or not (is_flush or _GOES_ON.match(ahead[0].text)):
            return taken, None
        taken.append(lines.pop())


def _decoded(text: str) -> Pairs | None:
    text = text if '"' in text else text.replace("'", '"')
    marks = re.findall(r"[][{}()]", re.sub(_STRING, "", text))
    if max(accumulate(1 if mark in "[{(" else -1 for mark in marks), default=0) > _MAX_DEPTH:
        return None
    try:
        pairs: Pairs = _DECODER.decode(_NOT_JSON.sub(lambda found: _IN_JSON.get(found[0], found[0]), text))
    except ValueError:
        return None
    return pairs


def _puzzles(pairs: Pairs) -> Iterator[Pairs]:
    """The object itself; or, as in {"puzzles": [{…}, {…}]}, each puzzle in it, together with what is said of all."""
    members = tuple(_members(pairs))
    if {"puzzle", "status"} <= dict(members).keys():
        members = tuple(member for member in members if member[0] not in _OUTPUT)
    batch = [each for _, value in members if isinstance(value, list) for each in value if _is_puzzle(each)]
    shared = tuple(member for member in members if not isinstance(member[1], list) or member[0] == "rules")
    if not batch or any(role_of(name) in SIDES for name, _ in members):
        yield members
        return
    for each in batch:
        yield from (shared[:20] + inner for inner in _puzzles(each))


def _members(pairs: Pairs) -> Iterator[tuple[str, object]]:
    """With those of any object that only groups them, as "clues" may the sides."""
    for name, value in pairs:
        if isinstance(value, tuple) and role_of(name) not in ("board", "solution") and name != "step":
            yield from _members(value)
        else:
            yield name, value


def _is_puzzle(value: object) -> bool:
    return isinstance(value, tuple) and any(role_of(name) in (*SIDES, "clues", "puzzle") for name, _ in _members(value))


def _lines_of(members: Pairs, line: Line) -> list[Line]:
    fields = dict(members)
    if len(fields) == len(members) and objects.KEYS >= fields.keys() >= set(SIDES):
        with suppress(PuzzleError):  # Other programs write a blank as null or -1, and 3 as "3".
            own = objects.read(fields, CLASSIC)
            return [line._replace(read=lambda rules: checked_puzzle(own.clues, own.cells, own.rules or rules))]
    return [line._replace(text=text) for member in members for text in _spelled(*member)]


def _spelled(name: str, value: object) -> list[str]:
    """Text under a name that is not a puzzle's part is a comment, unless it could be a puzzle by itself."""
    if not isinstance(value, str):
        return [f"{name}: {json.dumps(value, ensure_ascii=False)}"]
    if "\n" in value.strip():
        return [f"{name}:", *value.split("\n")]
    return [f"{name}: {value}" if role_of(name) or "/" in value else f"# {name}: {value}"]
