from typing import Literal, get_args, get_origin

import pysky
from pysky import literals
from pysky.formats import SOURCE_FORMATS
from pysky.names import LEVELS
from pysky.rules import RULE_WORDS, Rules
from pysky.writing import TARGETS
from tests.oracle import MIXES


def words(shape):
    if get_origin(shape) is Literal:
        return set(get_args(shape))
    return {word for part in get_args(shape) for word in words(part)}


def test_the_types_hold_just_the_words_that_are_taken():
    assert words(pysky.LevelName) == set(LEVELS)
    assert words(pysky.RuleName) == set(RULE_WORDS)
    assert words(literals.RuleNames) == {"classic", *(Rules(mix).text for mix in MIXES)}
    assert words(pysky.FormatName) == set(TARGETS)
    assert words(pysky.SourceFormatName) == set(SOURCE_FORMATS)
