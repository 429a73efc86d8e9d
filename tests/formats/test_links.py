import pytest

from pysky.errors import ParseError, PuzzleError
from pysky.formats.links import Link, read_link, write_link
from pysky.reading import parse, read_findings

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
        (f"#p={ID}&mode=zen", "zen"),
        (f"#q={ID};{ID[:-1]}", "Puzzle 2 of the link"),
        ("#q=" + ";".join([ID] * 51), "1 to 50"),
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


@pytest.mark.parametrize("title", ["Tom & Jerry", "100% + a&p=1#x;", "<b>é 塔 🏙</b>.", "%26", "x" * 80])
def test_a_title_and_an_author_come_back_as_they_went(title):
    credit = {"title": title, "author": "A. N. Other"}
    link = write_link([PUZZLE], mode="proof", credit=credit)
    assert read_link(link) == Link((PUZZLE,), False, "proof", credit)
    assert [(one.puzzle, one.credit) for one in read_findings(f"Try https://example.org/{link}.")] == [(PUZZLE, credit)]


def test_a_title_is_never_taken_for_rules():
    assert parse(write_link([PUZZLE], credit={"title": "Parks", "author": "sums"})) == PUZZLE


def test_a_title_is_one_line_of_a_stated_length():
    assert read_link(f"#p={ID}&title=+a%0Ab%00").credit == {"title": "a b"}
    with pytest.raises(ParseError, match="up to 80 characters"):
        read_link(f"#p={ID}&author={'x' * 81}")
