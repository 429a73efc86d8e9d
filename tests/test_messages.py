import doctest
import json

from pysky import messages
from pysky.errors import ParseError
from pysky.masks import PARK
from pysky.messages import Cell, Height, all_of, any_of, say, say_count
from pysky.shapes import as_json


def test_the_worked_example_holds():
    assert doctest.testmod(messages) == (0, 2)


def test_the_count_chooses_the_form():
    worded = [str(say_count("{count} cell", "{count} cells", count)) for count in (0, 1, 1200)]
    assert worded == ["0 cells", "1 cell", "1,200 cells"]


def test_lists_are_joined():
    assert str(any_of(map(Height, (1, 2, PARK)))) == "1, 2 or park"
    assert str(all_of([Cell(0, 0)])) == "r1c1"


def test_a_slot_with_a_capital_starts_with_one():
    assert str(say("{Unit} is full.", unit=say("row {number}", number=3))) == "Row 3 is full."


def test_braces_in_a_users_text_stay_text():
    assert str(say("Not {title}.", title="{title} \\1")) == "Not {title} \\1."


def test_an_error_keeps_its_message_for_the_page():
    error = ParseError(say("{height} is too tall", height=Height(7)), 1200)
    assert str(error) == "line 1200: 7 is too tall"
    sent = json.loads(json.dumps(error.message, default=as_json))
    assert sent["slots"]["cause"]["slots"] == {"height": {"kind": "Height", "value": 7}}
