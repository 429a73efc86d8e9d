import pytest

from pysky.errors import ParseError, PuzzleError
from pysky.formats.links import Link, read_link, write_link
from pysky.reading import parse

ID = "3:1//2//3///////,d2d"
PUZZLE = parse(ID)


def test_the_text_of_links():
    assert write_link([PUZZLE]) == f"#p={ID}"
    assert write_link([PUZZLE], mode="workshop") == f"#p={ID}&mode=workshop"
    assert write_link([PUZZLE] * 2, is_queue=True, mode="proof") == f"#q={ID};{ID}&mode=proof"


@pytest.mark.parametrize(
    "text",
    [
        f"p={ID}&mode=proof",
        f"#mode=proof&p={ID}",
        f"https://example.org/a/?b=c#p={ID}&mode=proof&later=1",
        "#p=3%3A1%2F%2F2%2F%2F3%2F%2F%2F%2F%2F%2F%2F%2Cd2d&mode=proof",
    ],
)
def test_links_as_other_programs_pass_them_on(text):
    assert read_link(text) == Link((PUZZLE,), False, "proof")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#", "one puzzle"),
        ("#p=", "cut short"),
        (f"#p={ID}&q={ID}", "one puzzle"),
        (f"#p={ID}&mode=zen", "'zen'"),
        (f"#q={ID};{ID[:-1]}", "puzzle 2 of the link"),
        ("#q=" + ";".join([ID] * 51), "not 51"),
        ("#p=17:", "from 1 to 16"),
    ],
    ids=lambda value: value[:30],
)
def test_faults(text, cause):
    with pytest.raises(ParseError, match=cause):
        read_link(text)


def test_fifty_is_the_longest_queue():
    assert len(read_link(write_link([PUZZLE] * 50, True)).puzzles) == 50
    for puzzles, is_queue in ([PUZZLE] * 51, True), ([PUZZLE] * 2, False), ([], True):
        with pytest.raises(PuzzleError):
            write_link(puzzles, is_queue)
