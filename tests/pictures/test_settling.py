from pysky.formats import towers
from pysky.pictures.numbers import Sighting
from pysky.pictures.settling import settle
from pysky.work import finish

PUZZLE = towers.read("4:4/3/2/1/1/2/2/2/4/3/2/1/1/2/2/2")
FIRST_CLUE = 16


def settled(changes):
    sightings = [changes.get(spot, Sighting({value: 1})) for spot, value in enumerate(PUZZLE.spots)]
    return finish(settle(PUZZLE.layout, sightings))


def test_the_solver_takes_a_less_likely_digit_where_the_likeliest_has_no_solution():
    outcome = settled({FIRST_CLUE: Sighting({1: 0.6, 4: 0.4}), FIRST_CLUE + 1: Sighting({3: 0.6, 2: 0.4})})
    assert (outcome.puzzle, outcome.solutions, outcome.doubts) == (PUZZLE, "one", {})


def test_a_long_shot_or_two_changes_at_once_are_doubt():
    assert list(settled({FIRST_CLUE: Sighting({1: 0.9, 4: 0.1})}).doubts) == [FIRST_CLUE]
    both = settled({FIRST_CLUE: Sighting({1: 0.6, 4: 0.4}), FIRST_CLUE + 1: Sighting({2: 0.6, 3: 0.4})})
    assert (both.puzzle, list(both.doubts)) == (PUZZLE, [FIRST_CLUE, FIRST_CLUE + 1])


def test_two_readings_with_one_solution_each_are_doubt():
    assert settled({FIRST_CLUE: Sighting({4: 0.8, 0: 0.2})}).doubts == {FIRST_CLUE: [0]}


def test_a_sure_digit_is_never_changed_to_suit_the_solver():
    outcome = settled({FIRST_CLUE: Sighting({1: 0.999, 4: 0.001})})
    assert (outcome.puzzle.top[0], outcome.solutions) == (1, "none")


def test_a_number_that_the_rules_do_not_allow_is_doubt_and_the_solution_says_what_fits():
    outcome = settled({FIRST_CLUE: Sighting({9: 1}, is_inked=True)})
    assert (outcome.puzzle.top[0], outcome.doubts[FIRST_CLUE][0]) == (0, 4)
