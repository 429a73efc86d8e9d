"""Finds JSON objects, on one line or over several, also as Python prints them and people type them."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import accumulate
from typing import Any

from pysky.errors import PuzzleError, shown
from pysky.formats import objects
from pysky.puzzle import SIDES, Puzzle
from pysky.reading import named
from pysky.reading.lead import Lead, refusal
from pysky.reading.lines import Lines, TextLine
from pysky.reading.parts import Part
from pysky.reading.rows import fits
from pysky.reading.vocabulary import role_of
from pysky.rules import Rules

Pairs = tuple[tuple[str, Any], ...]

_START = re.compile(r"\{\s*+[\"'][^\W\d]")
_GOES_ON = re.compile(
    r"""(?:(["'])[^"']*+\1\s*+:|[\]},#]|// |(?:-?[0-9]++|null|None|"[^"]{0,16}+")\s*+(?:[,\]]|\Z)|\Z)"""
)
_KEY = re.compile(r"""["'](\w++)["'] ?:""")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_STRING_OR_COMMENT = re.compile(rf"{_STRING.pattern}|(?<=[\s,])((?:#|//) .*+)")
_MAX_COMMENTS = 50
_NOT_JSON = re.compile(rf"{_STRING.pattern}|,(?=\s*+[\]}})])|[()]|\b(?:None|True|False)\b")
_IN_JSON = {",": "", "(": "[", ")": "]", "None": "null", "True": "true", "False": "false"}
# The json module recurses, and in the browser a deep recursion is fatal.
_MAX_DEPTH = 60
# An object comes as a tuple of its pairs, so that a name given twice shows.
_DECODER = json.JSONDecoder(object_pairs_hook=tuple, strict=False)


def starts_object(line: TextLine, following: Lines) -> bool:
    """One that code assigns to `clues` is left to `grouping`, which also sees the board that is assigned next."""
    text = line.text
    if text.rstrip().endswith("{") and (ahead := following.peek()):
        text += ahead[0].text
    found = _START.search(text)
    return found is not None and role_of(text[: found.start()][-40:].rpartition("=")[0]) != "clues"


def objects_in(line: TextLine, following: Lines) -> Iterator[Lead]:
    """The outermost objects. A list around them only groups them. A fault of syntax ends the reading of these lines."""
    lines, is_closed = _gathered(line, following)
    text = "\n".join(line.text for line in lines)
    comments = [found for found in _STRING_OR_COMMENT.findall(text) if found]
    text = _STRING_OR_COMMENT.sub(lambda found: "" if found[1] else found[0], text)
    text = text if '"' in text else text.replace("'", '"')
    text = _NOT_JSON.sub(lambda found: _IN_JSON.get(found[0], found[0]), text)
    depths = accumulate(1 if mark in "[{" else -1 for mark in re.findall(r"[][{}]", _STRING.sub("", text)))
    if max(depths, default=0) > _MAX_DEPTH:
        cause = "this JSON holds too many lists and objects to be a puzzle"
        yield refusal(line.number, lines[-1].number, cause, "json")
        return
    end = last = 0
    while (start := text.find("{", end)) >= 0:
        before = text[end:start]
        first = last + text.count("\n", end, start)
        try:
            pairs, end = _DECODER.raw_decode(text, start)
        except ValueError as error:
            cause = _fault(error) if is_closed else "this JSON object is never closed"
            yield refusal(lines[first].number, lines[-1].number, cause, "json")
            return
        last = first + text.count("\n", start, end)
        around = [*comments[:_MAX_COMMENTS], before, "" if text.find("{", end) >= 0 else text[end:]]
        yield from _leads(pairs, lines[first].number, lines[last].number, around)


def _leads(pairs: Pairs, first: int, last: int, around: list[str]) -> Iterator[Lead]:
    members = list(_members(pairs))
    unread = [*around, *(f"{name}: {value}" for name, value in members if not _is_read(name, value))]
    batches = [value for _, value in members if _is_batch(value)]
    if len(batches) == 1 and not any(role_of(name) in SIDES for name, _ in members):
        for each in batches[0]:
            yield from _leads(each, first, last, unread)
    else:
        yield Lead(first, last, "json", partial(_read, pairs, first), unread=unread)


def _members(pairs: Pairs) -> Iterator[tuple[str, Any]]:
    """The names and values, with those of any object that only groups them, as "clues" may the sides."""
    for name, value in pairs:
        if isinstance(value, tuple) and role_of(name) not in ("board", "solution"):
            yield from _members(value)
        else:
            yield name, value


def _is_batch(value: object) -> bool:
    """Whether it is a list of puzzles, as in {"puzzles": [{…}, {…}]}."""
    if not isinstance(value, list) or not value or not all(isinstance(item, tuple) for item in value):
        return False
    return any(role_of(name) in (*SIDES, "clues") for name, _ in _members(value[0]))


def _is_read(name: str, value: object) -> bool:
    is_part = role_of(name) in (*SIDES, "board", "clues", "puzzle", "solution") and name != "tags"
    return _is_batch(value) or (is_part and _is_cells(value))


def _is_cells(value: object) -> bool:
    return isinstance(value, list) or (
        isinstance(value, str) and not re.search(r"[^\W\d_xXP]|\A[0-9]++ ?x ?[0-9]++\Z", value)
    )


def _read(pairs: Pairs, line: int, rules: Rules) -> Puzzle:
    fields = dict(pairs)
    if isinstance(fields.get("rules"), list):
        rules = Rules(fields["rules"]) or rules
    if len(fields) == len(pairs) and objects.KEYS >= fields.keys() >= set(SIDES):
        with suppress(PuzzleError):  # Other programs write a blank as null or -1, and 3 as 3.0 or "3".
            return objects.read(fields, rules)
    parts = [Part(line, line, name, _rows(value), isinstance(value, list), name) for name, value in _members(pairs)]
    puzzle = named.read(parts, None, rules, may_be_clockwise=False)
    size = next((_cell(value) for name, value in pairs if name.lower() == "size"), "")
    return objects.of_size(puzzle, int(size) if fits(size, 999) else puzzle.size)


def _rows(value: object) -> list[list[str]]:
    if isinstance(value, str):
        return [re.findall(r"[^\s,;/|]++", value) if _is_cells(value) else []]
    if not isinstance(value, list | tuple):
        return [[] if value is None else [_cell(value)]]
    if value and all(isinstance(row, list | tuple) for row in value):
        return [list(map(_cell, row)) for row in value]
    return [[cell for item in value for cell in _cell(item).split() or ["."]]]


def _cell(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip() or "."


def _gathered(line: TextLine, following: Lines) -> tuple[list[TextLine], bool]:
    """The lines up to where every brace is closed, and whether they get that far."""
    lines, depth, is_new = [], 0, False
    while True:
        if text := line.text.strip():
            lines.append(TextLine(line.number, text))
        bare = _STRING.sub("", text) if "{" in text or "}" in text else ""
        depth, is_new = depth + bare.count("{") - bare.count("}"), is_new or "{" in bare
        if is_new and any(role_of(key) in ("bottom", "clues") for key in _KEY.findall(text)):
            following.renew_patience()  # One object may hold a whole batch, each puzzle in an object of its own.
            is_new = False
        if depth <= 0 or not (ahead := following.peek()) or not _goes_on(lines[-1].text, ahead[0].text.strip()):
            return lines, depth <= 0
        line = next(following)


def _goes_on(so_far: str, text: str) -> bool:
    """A list or an object after an object that was cut short is a puzzle of its own."""
    if text.startswith(("[", "{")):
        return so_far.endswith(("[", ":", "]," if text[0] == "[" else "},"))
    return bool(_GOES_ON.match(text))


def _fault(error: ValueError) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"this is not valid JSON near {shown(error.doc[max(error.pos - 10, 0) :], 30)}"
    return "a number in this JSON is far too large"
