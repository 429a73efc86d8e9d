"""Stands in for the game's operations, so that tests of the transport can ask for slow work, errors and crashes."""

import posix
from importlib import import_module
from itertools import count

from pysky.errors import PuzzleError
from pysky.work import Progress


def run(name, args):
    if name == "refuse":
        raise PuzzleError(args)
    if name == "bug":
        return [][0]
    if name == "crash":
        posix.abort()
    if name == "import":
        return [import_module(module).__name__ for module in args]
    if name == "decode":
        return [import_module("pysky.formats.text").decode(bytes(data)) for data in args]
    if name == "forever":
        yield from map(Progress, count())
    return args
