from xml.etree import ElementTree

from pysky.drawing import puzzle_svg
from pysky.masks import PARK
from pysky.puzzle import Puzzle

PUZZLE = Puzzle(top=[1, 0, 0], bottom=[0, 2, 0], left=[0, 0, 3], right=[0, 2, 0], givens=[[0, 0, 1], [0] * 3, [0] * 3])


def texts(svg):
    return list(ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text"))


def test_each_number_stands_in_its_place():
    found = texts(puzzle_svg(PUZZLE))
    columns, rows = (sorted({round(float(text.get(axis)) / 10) for text in found}) for axis in "xy")
    places = [
        (rows.index(round(float(text.get("y")) / 10)), columns.index(round(float(text.get("x")) / 10)), text.text)
        for text in found
    ]
    assert sorted(places) == [(0, 1, "1"), (1, 3, "1"), (2, 4, "2"), (3, 0, "3"), (4, 2, "2")]


def test_an_answer_fills_the_cells_and_keeps_the_givens_bold():
    cells = texts(puzzle_svg(PUZZLE, answer=[3, 2, 1, 2, 1, 3, 1, 3, 2]))[4:]
    assert "".join(text.text for text in cells) == "321213132"
    assert [index for index, text in enumerate(cells) if text.get("font-weight")] == [2]


def test_a_title_stays_text():
    title = '</text><script>alert("&")</script>'
    found = texts(puzzle_svg(PUZZLE, {"title": f"{title}\x00\ud800!", "author": "<i>A & B"}))
    assert [text.text for text in found[:2]] == [f"{title}  !", "by <i>A & B"]


def test_each_rule_shows_and_is_named():
    def drawn(rules):
        givens = [[PARK if "parks" in rules else 1, 0, 0, 0], *[[0] * 4] * 3]
        puzzle = Puzzle(top=[3, 0, 0, 0], bottom=[0] * 4, left=[0] * 4, right=[0, 3, 0, 0], givens=givens, rules=rules)
        svg = puzzle_svg(puzzle)
        shapes = [svg.count(part) for part in ('class="park"', 'class="diagonal"', 'stroke-width="2.5"', "<circle")]
        return shapes, texts(svg)[-1].text

    assert drawn("") == ([0, 0, 1, 0], "1")
    assert drawn("parks") == ([1, 0, 1, 0], "Parks; heights 1 to 3")
    assert drawn("diagonals-boxes-sums") == ([0, 2, 5, 2], "Diagonals, boxes and sums; heights 1 to 4")


def test_the_words_can_be_given_in_another_language():
    puzzle = Puzzle(top=[0] * 4, bottom=[0] * 4, left=[0] * 4, right=[0] * 4, rules="boxes")
    svg = puzzle_svg(puzzle, {"author": "A"}, captions=["Gratte-ciel", "par A", "Blocs"])
    assert "".join(ElementTree.fromstring(svg).itertext()).split() == ["Gratte-ciel", "par", "A", "Blocs"]
