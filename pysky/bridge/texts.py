"""Puzzles as text: formats, links and the queue."""

from binascii import a2b_base64
from contextlib import suppress

from pysky import formats
from pysky.bridge.boards import View, puzzle_id
from pysky.errors import PuzzleError
from pysky.formats import links, text, towers
from pysky.play.fields import Fields
from pysky.play.queue import not_yet_queued, read_queue, take_first
from pysky.puzzle import build_puzzle
from pysky.work import Work


def decode(request: Fields) -> str:
    try:
        data = a2b_base64(request.text("base64"))
    except ValueError:
        raise PuzzleError("the file could not be read") from None
    return text.decode(data)


def write(request: Fields) -> str:
    """With `heights`, the position is written as a puzzle that has them as givens."""
    puzzle = request.puzzle()
    if request.has("heights"):
        puzzle = build_puzzle(puzzle.clues, request.numbers("heights", 0, puzzle.layout.tallest), puzzle.rules)
    own = "towers" if puzzle.rules else "queue"
    return formats.dumps(puzzle, request.text("format") if request.has("format") else own)


def read_link(request: Fields) -> View:
    link = links.read_link(request.text("fragment"))
    first, *rest = map(puzzle_id, link.puzzles)
    return {"mode": link.mode, "first": first, "rest": rest}


def write_link(request: Fields) -> str:
    return links.write_link([request.puzzle()], mode=request.text("mode"))


def inspect_queue(request: Fields) -> Work[View]:
    reading = yield from read_queue(request.text("text"))
    return {"count": len(reading.puzzles), "errors": reading.errors}


def take_from_queue(request: Fields) -> Work[View]:
    puzzle, rest, skipped = yield from take_first(request.text("text"))
    return {"puzzle": puzzle and puzzle_id(puzzle), "rest": rest, "skipped": skipped}


def sift_for_queue(request: Fields) -> Work[View]:
    known = []
    for game_id in request.texts("known"):
        with suppress(PuzzleError):  # A damaged save is reported when it is opened.
            known.append(towers.read(game_id))
    new = yield from not_yet_queued(request.text("more"), request.text("text"), known)
    return {"text": new, "count": len((yield from read_queue(new)).puzzles)}


def link_queue(request: Fields) -> Work[View]:
    """A link to the puzzles that can be read, and why the others are left out."""
    reading = yield from read_queue(request.text("text"))
    if not reading.puzzles:
        raise PuzzleError(reading.errors[0] if reading.errors else "There is no puzzle in the queue.")
    fragment = links.write_link(reading.puzzles, is_queue=True, mode=request.text("mode"))
    return {"fragment": fragment, "errors": reading.errors}
