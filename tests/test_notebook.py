from xml.etree import ElementTree

import pysky

SVG = "{http://www.w3.org/2000/svg}"
PUZZLE = pysky.parse("4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2")


def test_a_puzzle_draws_itself():
    assert PUZZLE._repr_svg_().strip() == pysky.dumps(PUZZLE, "svg")


def test_an_explanation_shows_the_puzzle_its_solution_and_every_step():
    explanation = pysky.explain(PUZZLE)
    page = ElementTree.fromstring(f"<div>{explanation._repr_html_()}</div>")
    start, end = ("".join(text.text for text in board.iter(f"{SVG}text")) for board in page.iter(f"{SVG}svg"))
    assert (start, end) == ("4321122243211222", "4321122243211222" + "1234234134124123")
    steps = ["".join(item.itertext()) for item in page.iter("li")]
    assert steps == [f"{step.technique}: {step.text}" for step in explanation.steps]
