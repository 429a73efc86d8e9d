import pytest

from pysky.errors import ParseError
from pysky.layout import layout_for
from pysky.reading.heights import parse_grid

ROWS = ((1, 2, 0, 4), (2, 0, 4, 1), (0, 0, 0, 0), (4, 1, 2, 0))


@pytest.mark.parametrize(
    "text",
    [
        "1 2 0 4\n2 0 4 1\n0 0 0 0\n4 1 2 0\n",
        "My try\n\n1 2 . 4$\n2 _ 4 1$\n- - - -\n4 1 2 .",
        "1 2 0 4 2 0 4 1 0 0 0 0 4 1 2 0",
        "12.4\n2.41\n....\n412.",
        "1204 2041 0000 4120",
        "1204204100004120",
        '$ ./rush-01 "4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2" | cat -e\n1 2 0 4 $\n2 0 4 1 $\n0 0 0 0 $\n4 1 2 0 $\n$',
        "me@box:~$ pysky solve 4:///////////////\n1 2 0 4^M$\n2 0 4 1^M$\n0 0 0 0^M$\n4 1 2 0^M$",
        "1 2 0 4 / 2 0 4 1 / 0 0 0 0 / 4 1 2 0",
        "1,2,,4\n2,,4,1\n,,,\n4,1,2,\n",
        "1\t2\t\t4\r\n2\t\t4\t1\r\n\t\t\t\r\n4\t1\t2\t\r\n",
        "+---------+\n| 1 2 . 4 |\n| 2 . 4 1 |\n| . . . . |\n| 4 1 2 . |\n+---------+",
        "  4 3 2 1\n4 1 2 . 4 1\n3 2 . 4 1 2\n2 . . . . 2\n1 4 1 2 . 2\n  1 2 2 2",
        str(ROWS),
        "[[1 2 0 4]\n [2 0 4 1]\n [0 0 0 0]\n [4 1 2 0]]",
        '{"status": "solved", "grid": [[1, 2, 0, 4], [2, 0, 4, 1], [0, 0, 0, 0], [4, 1, 2, 0]]}',
        "4:///////////////,1_2a4_2a4_1d4_1_2a",
    ],
)
def test_a_grid_in_any_dress(text):
    assert parse_grid(text, layout_for(4)) == ROWS


def test_the_smallest_grids():
    assert parse_grid("1\n", layout_for(1)) == ((1,),)
    assert parse_grid("[[1]]", layout_for(1)) == ((1,),)
    assert parse_grid("1 2\n2 1", layout_for(2)) == parse_grid("[[1, 2], [2, 1]]", layout_for(2)) == ((1, 2), (2, 1))


def test_heights_from_ten_are_not_split():
    rows = tuple(tuple((row + column) % 10 + 1 for column in range(10)) for row in range(10))
    assert parse_grid("\n".join(" ".join(map(str, row)) for row in rows), layout_for(10)) == rows


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Error\n", "no grid"),
        ("1 2 3\n2 3 1 1\n3 1", "line 2: This row does not fit"),
        ("1 2 3\n2 3 1", "6 cells"),
        ("1 2 3\n2 3 1\n3 1 4", "Row 3, column 3: 4 is too large"),
        ("4:///////////////", "16 cells"),
    ],
)
def test_faults(text, cause):
    with pytest.raises(ParseError, match=cause):
        parse_grid(text, layout_for(3))
