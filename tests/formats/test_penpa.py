"""Links to Penpa+."""

import json
import zlib
from base64 import b64decode, b64encode

import pytest

from pysky import ParseError, dumps, generate, parse, solve
from pysky.reading import read_findings
from pysky.work import finish
from pysky.writing import written
from tests.reading.test_files import under
from tests.reading.test_named import sample

PUZZLE = generate(4, level="easy", seed=1)
LINK = dumps(PUZZLE, "penpa")


def unpacked(link, key):
    return zlib.decompress(b64decode(link.split(f"&{key}=")[1].split("&")[0]), -15).decode()


def changed(*replacements):
    """The link as a setter might have made it, with no line of rules such as ours have."""
    text = unpacked(LINK, "p").replace("%2DRules: classic", "")
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    return "https://example.org/penpa-edit/?m=edit&p=" + b64encode(zlib.compress(text.encode(), wbits=-15)).decode()


@pytest.mark.parametrize("size", [3, 4, 6, 9, 12, 16])
@pytest.mark.parametrize("rules", ["", "parks", "parks2-sums", "diagonals"])
def test_a_puzzle_comes_back_with_its_rules(size, rules):
    puzzle = under(rules, sample(size)).with_spots({0: 1, 1: 1})  # With no solution, no time goes into finding one.
    assert parse(dumps(puzzle, "penpa")) == parse(dumps(puzzle, "penpa"), "penpa") == puzzle


def test_boxes_and_given_parks_come_back():
    puzzle = parse("4:1///////////////,a0n:parks-diagonals-boxes")
    assert parse(dumps(puzzle, "penpa")) == puzzle
    diagonal = ('"lineE":{}', '"lineE":{"122,133":12}')  # across the first cell
    assert parse(changed(diagonal, ("Title: ", "Title: Diagonal "))).rules == ("diagonals",)


def test_the_answer_is_the_cells_that_are_not_given():
    cells = enumerate(zip(sum(solve(PUZZLE), ()), PUZZLE.cells, strict=True))
    wanted = [f"{33 + cell // 4 * 10 + cell % 4},{height}" for cell, (height, given) in cells if not given]
    assert json.loads(unpacked(LINK, "a")) == [[], [], [], [], wanted, []]
    assert "&a=" not in dumps(parse("4:" + "/" * 15), "penpa")


@pytest.mark.parametrize("credit", [{"title": "Parks, puzzles & zN", "author": "Zoë"}, {"author": "Zoë"}, {}])
def test_the_credit_comes_back_and_names_no_rule(credit):
    [finding] = read_findings(finish(written(PUZZLE, "penpa", credit)))
    assert (finding.puzzle, finding.credit or {}) == (PUZZLE, credit)


def test_a_link_as_penpa_writes_it():
    link = changed(('"number":', "zN:"), ('"surface":', "zS:"), ('"__a"', "z_"), ('["2",', "[2,"))
    assert parse(link) == parse(link.rstrip("=")) == parse(f"[Try it]({link}).") == PUZZLE
    assert parse(link.replace("+", "%2B").replace("?m=", "#m=")) == PUZZLE
    assert parse(changed(("Title: Skyscrapers", "Title: Sum Skyscrapers"))).rules == ("sums",)
    assert parse(f"https://example.org/penpa-edit/#m=solve&p={dumps(PUZZLE, 'puzzlink')}") == PUZZLE


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"surface":{}', '"surface":{"33":1}', "drawing, 'surface'"),
        ('"lineE":{}', '"lineE":{"133,134":2}', "drawing, 'lineE'"),
        ('"number":{', '"number":{"22":["7",1,"1"],', "'7' does not belong"),
        ('["2",1,"1"]', '["2",1,"2"]', "'2' does not belong"),
        ('["2",', '["?",', "is not a clue"),
        ("square,", "hex,", "square"),
        (",38,0,1,1,", ",38,90,1,1,", "turned"),
        (",1,1,1]\n[", ",1,1,1]\n\n[", "cannot be unpacked"),
        ("7,1,1,1,7", "7,1,1,2,6", "square"),
        ("Title: Skyscrapers", "Title: Killer Skyscrapers", "does not have"),
        ("Author: ", "Author: " + "x" * 2**21, "cannot be unpacked"),
    ],
    ids=lambda value: value[:20],
)
def test_faults(old, new, cause):
    with pytest.raises(ParseError, match=cause):
        parse(changed((old, new)))


@pytest.mark.parametrize("link", ["https://www.f-puzzles.com/?load=N4Ig", "https://sudokupad.app/abc123"])
def test_other_sites_are_refused_by_name(link):
    with pytest.raises(ParseError, match=r"f-puzzles|sudokupad"):
        parse(link)
