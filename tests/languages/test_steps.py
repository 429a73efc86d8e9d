"""Explanations and hints in each language, from the library and the commands."""

import json
import pickle
from typing import get_args

import pytest

import pysky
from pysky.cli.main import main
from pysky.languages import catalogue_for, translations
from pysky.messages import Cell, Height, say, worded

PUZZLE = "4:4/3/2/1/1/2/2/2/4/3/2/1/1/2/2/2"


def test_each_language_that_the_type_names_is_there():
    assert set(get_args(pysky.LanguageCode)) <= {"en", *translations()}


@pytest.mark.parametrize("language", translations())
def test_a_language_changes_the_words_and_not_the_steps(language, capsys):
    puzzle = pysky.parse(PUZZLE)
    english, other = pysky.explain(puzzle), pysky.explain(puzzle, language=language)
    assert [(step.id, step.place) for step in other.steps] == [(step.id, step.place) for step in english.steps]
    assert not {step.text for step in other.steps} & {step.text for step in english.steps}
    assert pickle.loads(pickle.dumps(other)).steps[0].text == other.steps[0].text
    assert main(["hint", "--json", "--language", language, PUZZLE]) == 0
    assert json.loads(capsys.readouterr().out)["step"]["text"] == pysky.hint(puzzle, language=language).step.text
    assert main(["explain", "--language", language, PUZZLE]) == 0
    assert "Solved" not in capsys.readouterr().out


def test_a_board_names_its_rules_in_the_language_of_the_steps(capsys):
    main(["hint", "--language", "de", "--rules", "parks2-sums", "4:///////////////"])
    assert capsys.readouterr().out.startswith("Regeln: zwei Parks und Summen\n")


def test_a_park_that_stands_for_a_digit_is_quoted_where_the_sentence_has_no_article():
    message = say("Then only {cell} is left for the {height}.", cell=Cell(0, 4), height=Height(pysky.PARK))
    assert str(message) == "Then only r1c5 is left for the park."
    assert worded(message, catalogue_for("de")) == "Dann bleibt für „Park“ nur r1c5."
