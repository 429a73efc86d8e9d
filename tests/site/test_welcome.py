import pysky
from pysky.site.welcome import welcome
from tests import oracle


def test_the_first_visit_knows_every_order_of_its_street():
    sights = welcome()["sights"]
    assert len(sights) == 24
    assert sights["2314"] == ["seen", "seen", "hidden", "seen"]


def test_the_city_of_the_first_visit_is_true_to_its_clues():
    city = welcome()["city"]
    view, gap = city["view"], city["gap"]
    [solution] = oracle.solutions(view["clues"], view["heights"])
    assert [spot for spot, height in enumerate(view["heights"]) if not height] == [gap["spot"]]
    assert (solution[gap["spot"]], divmod(gap["spot"], view["size"])) == (city["missing"], (gap["row"], gap["column"]))


def test_the_first_puzzle_needs_only_what_the_first_visit_teaches():
    steps = pysky.explain(welcome()["game"]["save"]["puzzle"]).steps
    assert {step.id for step in steps} == {"clue-1", "clue-n", "last-height"}
