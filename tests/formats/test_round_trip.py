"""What we write, we read back: alone, in a batch, named or detected."""

from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pysky.errors import ParseError, PuzzleError
from pysky.formats import FORMATS, dumps
from pysky.formats.links import Link, read_link, write_link
from pysky.formats.lists import ORDERS, other_orders
from pysky.layout import layout_for
from pysky.puzzle import build_puzzle
from pysky.reading import parse, parse_all, read_findings
from pysky.reading.account import account_for
from pysky.reading.finding import AmbiguousError
from pysky.reading.heights import parse_grid
from pysky.work import finish

BARE_FORMATS = ("clues", "codewars")

quick = settings(
    max_examples=40, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


@st.composite
def puzzles(draw, givens=True, smallest=1):
    n = draw(st.integers(smallest, 16))
    rng = draw(st.randoms(use_true_random=True))

    def values(count, share):
        return [rng.randint(1, n) if rng.random() < share else 0 for _ in range(count)]

    shares = st.sampled_from([0, 0.03, 0.5, 1])
    return build_puzzle(values(4 * n, draw(shares)), values(n * n, draw(shares) if givens else 0))


@pytest.mark.parametrize("format", FORMATS)
@quick
@given(data=st.data())
def test_a_puzzle_comes_back(format, data):
    puzzle = data.draw(puzzles(givens=format not in ORDERS))
    text = dumps(puzzle, format)
    assert parse(text, format) == puzzle
    with suppress(AmbiguousError):  # Random clues may do better in another order.
        assert parse(text) == puzzle


@quick
@given(st.data(), st.sampled_from(["\n", "\r\n", "\n\n", "\n\nThe next one\n"]))
def test_a_mixed_batch_comes_back(data, between):
    formats = data.draw(st.lists(st.sampled_from(FORMATS), min_size=1, max_size=6))
    batch = [data.draw(puzzles(givens=format not in ORDERS, smallest=3)) for format in formats]
    text = between.join(map(dumps, batch, formats))
    # Read as a queue, a list is not doubted for having no solution, as these random ones have none.
    findings = finish(account_for(text, is_queue=True)).findings
    assert [(finding.puzzle, finding.format) for finding in findings] == list(zip(batch, formats, strict=True))


@quick
@given(puzzles(smallest=3), st.sampled_from([(" ", "."), (" ", "-"), (",", "0"), (";", "."), ("\t", "_")]))
def test_a_plain_square_is_a_grid(puzzle, style):
    between, blank = style
    body = [(left, *row, right) for left, row, right in zip(puzzle.left, puzzle.givens, puzzle.right, strict=True)]
    rows = [(0, *puzzle.top, 0), *body, (0, *puzzle.bottom, 0)]
    assert parse("\n".join(between.join(str(value or blank) for value in row) for row in rows), "grid") == puzzle


@quick
@given(st.lists(puzzles(), min_size=1, max_size=3), st.sampled_from(["classic", "proof", "workshop"]))
def test_a_link_comes_back(batch, mode):
    fragment = write_link(batch, True, mode)
    assert read_link(fragment) == Link(tuple(batch), True, mode)
    assert parse_all(f"https://example.org/pysky/{fragment}") == batch
    assert read_link(write_link(batch[:1], False, mode)) == Link((batch[0],), False, mode)


@quick
@given(puzzles(givens=False))
def test_another_order_is_the_same_numbers_read_another_way(puzzle):
    for order in BARE_FORMATS:
        others = dict(other_orders(puzzle, order))
        read_so = {other: parse(dumps(puzzle, order), other) for other in ORDERS}
        assert others.items() <= read_so.items()
        assert sorted(map(repr, [puzzle, *others.values()])) == sorted({*map(repr, read_so.values())})
    assert not list(other_orders(puzzle, "towers"))


@pytest.mark.parametrize("format", FORMATS)
@quick
@given(data=st.data())
def test_damaged_text_gives_a_puzzle_or_our_own_error(format, data):
    text = dumps(data.draw(puzzles(givens=format not in ORDERS)), format)
    start = data.draw(st.integers(0, len(text)))
    patch = data.draw(st.text('0123456789 \n\t,;./:#&?-_|"[]{}az²٤', max_size=4))
    damaged = text[:start] + patch + text[start + data.draw(st.integers(0, 4)) :]
    for finding in read_findings(damaged):
        assert (finding.puzzle is None) == isinstance(finding.error, ParseError)
        assert 1 <= finding.line <= finding.last_line <= damaged.count("\n") + 1
    try:
        assert len(parse_grid(damaged, layout_for(4))) == 4
    except ParseError as error:
        assert len(str(error)) < 300


SAMPLE = build_puzzle([0, 0, 1, 2, 0, 2, 0, 0, 0, 3, 0, 0, 0, 1, 0, 0], [0, 0, 0, 3, 4, *[0] * 11])
BARE = build_puzzle([1, 2, 3, 4, 2, 2, 1, 3, 0, 4, 1, 1, 3, 3, 0, 2])


@pytest.mark.parametrize(
    ("puzzle", "format", "text"),
    [
        (BARE, "clues", "1 2 3 4 2 2 1 3 0 4 1 1 3 3 0 2"),
        (BARE, "codewars", "[1, 2, 3, 4, 3, 3, 0, 2, 3, 1, 2, 2, 1, 1, 4, 0]"),
        (BARE, "towers", "4:1/2/3/4/2/2/1/3//4/1/1/3/3//2"),
        (BARE, "puzzlink", "https://puzz.link/p?skyscrapers/4/4/12342213g41133g2"),
        (SAMPLE, "towers", "4://1/2//2////3////1//,c3_4k"),
        (SAMPLE, "puzzlink", "https://puzz.link/p?skyscrapers/4/4/h12g2i3i1hi34q"),
        (SAMPLE, "queue", '"0 0 1 2 0 2 0 0 0 3 0 0 0 1 0 0" "0 0 0 3 4 0 0 0 0 0 0 0 0 0 0 0"'),
        (build_puzzle([0] * 24, [0] * 27 + [6] + [0] * 8), "towers", f"6:{'/' * 23},za6h"),
        (build_puzzle([16, 10] + [0] * 62), "puzzlink", "https://puzz.link/p?skyscrapers/16/16/-10azzzh"),
        (build_puzzle([1, 0, 0, 1], [1]), "grid", "    1\n  +---+\n. | 1 | 1\n  +---+\n    ."),
        (
            build_puzzle([1, 0, 0, 1]),
            "json",
            '{"size": 1, "top": [1], "bottom": [0], "left": [0], "right": [1], "givens": [[0]]}',
        ),
    ],
)
def test_the_exact_text_that_other_programs_read(puzzle, format, text):
    assert dumps(puzzle, format) == text


@pytest.mark.parametrize("format", BARE_FORMATS)
def test_givens_are_never_dropped(format):
    with pytest.raises(PuzzleError, match="givens"):
        dumps(SAMPLE, format)
