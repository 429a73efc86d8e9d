"""Rules are read and written, or refused by name. They are never dropped."""

import random
from itertools import product

import pytest

from pysky.cli.main import main
from pysky.errors import ParseError, PuzzleError
from pysky.formats import dumps
from pysky.formats.links import read_link, write_link
from pysky.layout import layout_for
from pysky.masks import PARK
from pysky.puzzle import Puzzle, build_puzzle
from pysky.reading import parse, parse_all
from pysky.rules import Rules

MIXED = Puzzle(
    top=[6, 0, 3, 0],
    bottom=[0, 5, 0, 0],
    left=[0, 0, 4, 0],
    right=[3, 0, 0, 0],
    givens=[[0, PARK, 3, 0], [0, 0, 0, 0], [0, 0, 0, 0], [PARK, 0, 0, 0]],
    rules=["sums", "parks"],
)
ID = "4:6//3///5/////4//3///,a0_3i0c:parks-sums"


def test_the_id_ends_in_the_rules_and_has_0_for_a_park():
    assert dumps(MIXED, "towers") == ID
    assert parse(ID) == parse(ID.replace("parks-sums", "Sums-Parks")) == parse(ID.replace(",", ", ")) == MIXED


def test_without_parks_a_0_is_blank():
    assert parse("2:///////,0_1b:sums").givens == ((0, 1), (0, 0))


def test_links_hold_rules():
    assert read_link(write_link([MIXED] * 2, is_queue=True, mode="proof")).puzzles == (MIXED, MIXED)
    assert parse_all(f"https://example.org/#q={ID};{ID}&mode=proof") == [MIXED, MIXED]


def test_an_id_broken_over_lines_keeps_its_rules():
    for cut in range(5, len(ID)):
        assert parse_all(f"{ID[:cut]}\n{ID[cut:]}\n{ID}") == [MIXED, MIXED]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ID.replace("sums", "knights"), "no rule 'knights'"),
        (ID.removesuffix("parks-sums"), "cut short"),
        (ID.removesuffix("-sums"), "top clue of column 1: 6"),
        (ID.replace("_3", "_4"), "Row 1, column 3: 4"),
        ("5:" + "/" * 19 + ":boxes", "5 is prime"),
    ],
)
def test_faults(text, cause):
    with pytest.raises(ParseError, match=cause):
        parse(text)


def test_a_drawn_grid_holds_rules():
    drawn = dumps(MIXED, "grid")
    assert drawn.split("\n")[:4] == ["Rules: parks, sums", "    6 . 3 .", "  +---------+", ". | . P 3 . | 3"]
    assert parse(drawn) == MIXED


@pytest.mark.parametrize("format", ["towers", "json", "grid"])
def test_a_batch_of_every_mix_comes_back(format, capsys):
    rng, batch = random.Random(1), []
    for words in product(("", "parks", "parks2", "parks3"), ("", "diagonals"), ("", "boxes"), ("", "sums")):
        layout = layout_for(rng.choice([4, 6, 9, 16]), Rules(filter(None, words)))
        clues = [rng.randint(0, layout.largest_clue) for _ in range(4 * layout.size)]
        batch.append(build_puzzle(clues, rng.choices((0, 0, 0, *layout.symbols), k=layout.area), layout.rules))
    rng.shuffle(batch)
    assert main(["convert", "--to", format, "\n".join(dumps(puzzle, "towers") for puzzle in batch)]) == 0
    assert parse_all(capsys.readouterr().out) == batch


def test_json_holds_rules():
    assert dumps(MIXED, "json").endswith('[-1, 0, 0, 0]], "rules": ["parks", "sums"]}')
    assert parse(dumps(MIXED, "json")) == MIXED


@pytest.mark.parametrize("format", ["clues", "codewars", "queue", "puzzlink"])
def test_a_format_without_rules_refuses_them(format):
    with pytest.raises(PuzzleError, match=f"the {format} format cannot hold this puzzle's rules .diagonals."):
        dumps(parse("4:" + "/" * 15 + ":diagonals"), format)
