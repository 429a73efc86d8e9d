"""What to fuzz: for each reader, a function of bytes and the samples that the fuzzer starts from."""

import json
import re
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress

from pysky import dumps
from pysky.bridge.jobs import Scheduler
from pysky.bridge.operations import run
from pysky.errors import ParseError, PuzzleError
from pysky.formats import FORMATS, penpa
from pysky.formats.links import read_link, write_link
from pysky.formats.lists import ORDERS
from pysky.formats.text import decode
from pysky.layout import layout_for
from pysky.messages import Message
from pysky.reading import parse, read_findings
from pysky.reading.heights import parse_grid
from pysky.rules import Rules
from tests.bridge.requests import SAMPLES, act
from tests.play.logs import EXPORT, loaded
from tests.reading.test_files import WRITERS
from tests.reading.test_named import NOTATIONS, sample

PUZZLES = [parse("4:2/1/3/2/2/3/1/3/2/1/3/2/3/2/1/2"), parse("5:/2//4//1//3/////2//1/2///3/,k4_1j2a")]
SLICES = 3  # of a job that a message starts: a long search is no fault
PASTED = [
    'Title\n# note\n$ ./rush-01 "2 1 3 2 2 3 1 3 2 1 3 2 3 2 1 2" | cat -e\n1. 1 1 1 1 (easy)',
    "top: 1 2\nleft: 1 2\nright: 2 1\nbottom: 2 1\ngivens:\n1 0\n0 0",
    "Title,,,,\n,,,,\n,1,,3,\n2,,,,\n,,1,,2\n,,,,\n,3,,,\n,,,,",
    "clues = (\n  1, 2,  # top\n  2, 1, 1, 2,\n  2, 1)\nexpected = [[2, 1], [1, 2]]",
    '[{\n"top": [1],\n"bottom": [null], "left": ["1"], "right": [1.0]\n}]',
]
WITH_RULES = [
    "Skyscrapers with two parks\n1 0 0 0 1 0 0 0 1 0 0 0\nr1c2=3\nPuzzle 2 (sums), no boxes\n3:///////////,a0g:parks",
    'Rules: parks, sums\n  3 . .\n. P . . 2\n. . . . .\n. . 1 . .\n  . . .\n{"top": [1], "diagonals": true}',
]


def text_of(data):
    return data.decode(errors="replace")


def written(*formats):
    pairs = [(puzzle, format) for puzzle in PUZZLES for format in formats]
    return [dumps(puzzle, format).encode() for puzzle, format in pairs if format not in ORDERS or not any(puzzle.cells)]


def findings(format, rules=None):
    def read(data):
        text = text_of(data)
        lines = len(re.split(r"\r\n?|\n", text))
        try:
            found = list(read_findings(text, format, rules))
        except PuzzleError as error:
            raise AssertionError("a fault belongs in a finding") from error
        for finding in found:
            assert 1 <= finding.line <= finding.last_line <= lines
            if finding.puzzle:
                can_write = finding.format in FORMATS and not finding.puzzle.rules
                written_as = finding.format if can_write else "towers"
                assert parse(dumps(finding.puzzle, written_as), written_as) == finding.puzzle
            else:
                assert isinstance(finding.error, ParseError)
                assert 1 <= finding.error.line <= lines
                assert len(str(finding.error)) < 300
                assert format or rules or isinstance(finding.error.reason, Message), "the page cannot translate it"

    return read


def unpacked(puzzle):
    return zlib.decompress(b64decode(dumps(puzzle, "penpa").split("&")[1][2:]), -15)


def sheet(data):
    """What a Penpa+ link holds. Random changes to the link itself would never get past its packing."""
    penpa.read(penpa.unpack(b64encode(zlib.compress(data, wbits=-15)).decode()), Rules())


def heights(data):
    for size in (1, 4, 10):
        with suppress(ParseError):
            assert len(parse_grid(text_of(data), layout_for(size))) == size


def link(data):
    found = read_link(text_of(data))
    assert read_link(write_link(*found)) == found


def save(data):
    try:
        stored = json.loads(data)
    except (ValueError, RecursionError):
        return  # the page reads the JSON, and sets aside what is none
    loaded(stored)
    assert act({"helped": False, **stored}, "look")["view"]


def message(data):
    scheduler = Scheduler(run)
    scheduler.receive(text_of(data))
    for _ in range(SLICES):
        assert "trace" not in json.loads(scheduler.step() or "{}"), "an operation raised an error that is not ours"


def calls():
    return [json.dumps({"type": "call", "id": 1, "name": name, "args": args}).encode() for name, args in SAMPLES]


TARGETS = {
    "save": (save, [text.encode() for key, text in EXPORT["items"].items() if key.startswith("game:")]),
    "message": (message, calls()),
    "detect": (findings(None), written(*FORMATS) + [text.encode() for text in PASTED]),
    **{format: (findings(format), written(format)) for format in FORMATS},
    "penpa": (sheet, [unpacked(puzzle) for puzzle in (*PUZZLES, parse("4:1///////////////,0o:parks-boxes"))]),
    "named": (findings(None), [write(sample(4)).encode() for write in NOTATIONS.values()]),
    "files": (findings(None), [write(sample(4)).encode() for write in WRITERS.values()]),
    "rules": (findings(None), [text.encode() for text in WITH_RULES]),
    "sums": (findings(None, "parks-sums"), written(*FORMATS)),
    "heights": (heights, [b"1234\n2341\n3412\n4.23", b"1,2,,4\n,,,\n,,,\n4,,,", b'{"grid": [[1]]}', *written("grid")]),
    "link": (link, [write_link(PUZZLES, True, "proof").encode(), write_link(PUZZLES[:1]).encode()]),
    "decode": (decode, ["“1 1 1 1”".encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")]),
}
