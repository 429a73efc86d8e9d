import pytest

from pysky.errors import PuzzleError
from pysky.play.queue import MAX_QUEUE, read_queue, take_first
from pysky.reading import parse
from pysky.work import finish

ONE, TWO = "3:3///////////", "3:/2//////////"


def test_only_the_puzzle_taken_leaves_the_text():
    puzzle, rest, skipped = finish(take_first(f"Friday\r\n3:9///////////\r\n{ONE}\r\n# next\r\n{TWO}"))
    assert (puzzle, rest) == (parse(ONE), f"Friday\n3:9///////////\n# next\n{TWO}")
    assert [reason[:14] for reason in skipped] == ["line 2: 9 in t"]


def test_the_rest_of_a_linked_series_stays():
    puzzle, rest, _ = finish(take_first(f"https://example.org/#q={ONE};{TWO};{ONE}"))
    assert (puzzle, finish(read_queue(rest)).puzzles) == (parse(ONE), [parse(TWO), parse(ONE)])


def test_an_empty_queue_gives_nothing():
    assert finish(take_first("")) == (None, "", [])


def test_the_limit():
    assert len(finish(read_queue("1:///\n" * MAX_QUEUE)).puzzles) == MAX_QUEUE
    with pytest.raises(PuzzleError, match="limit is 10,000"):
        finish(read_queue("1:///\n" * (MAX_QUEUE + 1)))


def test_a_line_that_is_partly_unreadable_stays_whole():
    sides = '"bottom": [1], "left": [1], "right": [1]'
    line = f'[{{"top": [1], {sides}}}, {{"top": [7], {sides}}}]'
    puzzle, rest, skipped = finish(take_first(f"{line}\n{ONE}"))
    assert (puzzle, rest, len(skipped)) == (parse(ONE), line, 1)
