"""What a reason claims of its line holds in every order of that line, and the wording layer can say it."""

import ast
import random
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

import pysky.logic
from pysky.logic.ladder import tactics_for
from pysky.logic.reasons import sight, sums, trials, units
from pysky.logic.technique_search import findings
from pysky.logic.wording.slots import sentence
from pysky.masks import bit
from tests import oracle
from tests.logic.samples import grids
from tests.logic.test_techniques import LINE_MIXES, pencilled

WORDING = {"wording", "step", "grading", "explaining", "hints", "grid_hints", "whynot", "technique_search", "__init__"}


def test_nothing_below_the_wording_imports_it_or_any_message():
    folder = Path(pysky.logic.__file__).parent
    below = [path for path in folder.rglob("*.py") if path.relative_to(folder).parts[0].split(".")[0] not in WORDING]
    assert len(below) > 30
    for path in below:
        modules = [node.module for node in ast.walk(ast.parse(path.read_text("utf-8"))) if hasattr(node, "module")]
        above = [name for name in modules if name.startswith("pysky.logic.") and name.split(".")[2] in WORDING]
        assert not above and "pysky.messages" not in modules, path


def test_every_kind_of_reason_has_a_sentence():
    classes = [
        one for module in (sight, sums, trials, units) for one in vars(module).values() if hasattr(one, "_fields")
    ]
    assert set(classes) - {sight.Tower, trials.Fill} == set(sentence.registry) - {object}


def holds(reason, order, rules):
    """Whether a reason's claim holds in one order; None if it makes none that is free of the clues."""
    shown = {at: height for at, height in enumerate(order) if height > max([0, *order[:at]])}
    seen = oracle.seen(order, rules)

    def worth(towers):
        return sum(tower.height for tower in towers) if "sums" in rules else len(towers)

    match reason:
        case sight.Unhidden(towers):
            return all(one.height in shown.values() if one.at is None else one.at in shown for one in towers)
        case sight.SomeTowerShows(height, places):
            return any(shown.get(at, 0) >= height for at in places)
        case sight.HiddenCells(places):
            return not shown.keys() & set(places)
        case sight.HiddenHeights(heights, _, start):
            return not any(height in heights and at >= (start or 0) for at, height in shown.items())
        case sight.SeesTooMuch(towers) | sight.SureToSee(towers):
            return seen >= worth(towers)
        case sight.SeesTooLittle(towers) | sight.AllShow(towers):
            return seen <= worth(towers)
        case sight.TooNear(heights, places, at_best) if any(order[at] in heights for at in places):
            return seen <= worth([sight.Tower(height) for height in at_best])
        case sight.TooManyWithSecond(towers) if max(order) - 1 in shown.values():
            return seen >= worth(towers)
        case sight.OneIsLost(at, heights):
            return order[at] in heights and at not in shown
        case sight.TallestBy(at):
            return order.index(max(order)) <= at
        case sight.FirstTowerBy(at):
            return min(shown) <= at
        case trials.WrongTotals(totals, meets_far=False):
            return seen in totals
    return None


@pytest.mark.parametrize("rules", LINE_MIXES, ids=str)
def test_each_claim_about_a_line_holds_in_all_its_orders(rules):
    rng, checked = random.Random(3), Counter()
    for n, grid in grids(rules) * 2:
        board, every = pencilled(grid, n, rules, rng), set(permutations(oracle.symbols(n, rules)))
        for deduction in list(findings(tactics_for(board.layout), board))[::3]:
            for reason, scene, *_ in deduction.tactic.reasons(deduction.scene(board), deduction.case):
                if len(scene.masks) == n and checked[type(reason)] < 400:
                    fitting = (one for one in every if all(map(int.__and__, scene.masks, map(bit, one))))
                    verdicts = {holds(reason, order, rules) for order in fitting}
                    assert False not in verdicts, (reason, scene.masks)
                    checked[type(reason)] += True in verdicts
    assert len(+checked) >= 4
