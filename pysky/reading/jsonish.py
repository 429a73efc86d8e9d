"""Finds JSON objects, on one line or over several, also as Python prints them and people type them."""

import json
import re
from collections.abc import Iterator
from functools import partial
from itertools import accumulate

from pysky.errors import shown
from pysky.formats import objects
from pysky.reading.finding import Finding, attempt, refusal
from pysky.reading.lines import Lookahead, TextLine

_START = re.compile(r"\{\s*+[\"'][^\W\d]")
_GOES_ON = re.compile(r"\s*+(?:\"[^\"]*+\"\s*+:|[\]},]|[0-9]++\s*+(?:[,\]]|\Z)|\Z)")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_LAST_COMMA = re.compile(r",(?=\s*+[\]}])")
# The json module recurses, and in the browser a deep recursion is fatal.
_MAX_DEPTH = 60
# An object comes as a tuple of its pairs, so that a name given twice shows.
_DECODER = json.JSONDecoder(object_pairs_hook=tuple, strict=False)


def starts_object(line: TextLine, following: Lookahead[TextLine]) -> bool:
    if line.text.rstrip().endswith("{") and (ahead := following.peek()):
        return bool(_START.search(line.text + ahead[0].text))
    return bool(_START.search(line.text))


def objects_in(line: TextLine, following: Lookahead[TextLine]) -> Iterator[Finding]:
    """The outermost objects. A list around them only groups them. A fault of syntax ends the reading of these lines."""
    lines, is_closed = _gathered(line, following)
    text = "\n".join(line.text for line in lines)
    text = _LAST_COMMA.sub("", text if '"' in text else text.replace("'", '"'))
    depths = accumulate(1 if mark in "[{" else -1 for mark in re.findall(r"[][{}]", _STRING.sub("", text)))
    if max(depths, default=0) > _MAX_DEPTH:
        cause = "this JSON holds too many lists and objects to be a puzzle"
        yield refusal(line.number, lines[-1].number, cause, "json")
        return
    end = last = 0
    while (start := text.find("{", end)) >= 0:
        first = last + text.count("\n", end, start)
        try:
            pairs, end = _DECODER.raw_decode(text, start)
        except ValueError as error:
            cause = _fault(error) if is_closed else "this JSON object is never closed"
            yield refusal(lines[first].number, lines[-1].number, cause, "json")
            return
        last = first + text.count("\n", start, end)
        yield attempt(lines[first].number, lines[last].number, "json", partial(objects.read, pairs))


def _gathered(line: TextLine, following: Lookahead[TextLine]) -> tuple[list[TextLine], bool]:
    """The lines up to where every brace is closed, and whether they get that far."""
    lines, depth = [], 0
    while True:
        if line.text.strip():
            lines.append(TextLine(line.number, line.text.strip()))
        bare = _STRING.sub("", line.text)
        depth += bare.count("{") - bare.count("}")
        if depth <= 0 or not (ahead := following.peek()) or not _goes_on(lines[-1].text, ahead[0].text):
            return lines, depth <= 0
        [line] = ahead
        following.drop()


def _goes_on(so_far: str, text: str) -> bool:
    """A list after an object that was cut short is a puzzle of its own."""
    return so_far.endswith(("],", "[", ":")) if text.lstrip().startswith("[") else bool(_GOES_ON.match(text))


def _fault(error: ValueError) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"this is not valid JSON near {shown(error.doc[max(error.pos - 10, 0) :], 30)}"
    return "a number in this JSON is far too large"
