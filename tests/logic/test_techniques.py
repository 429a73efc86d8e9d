"""Each tactic against brute force, under every mix of rules."""

import random
from collections import Counter

import pytest

from pysky import rules as rule_words
from pysky.generator.availability import levels_for
from pysky.layout import Layout, layout_for
from pysky.logic.arguments.orders import orders
from pysky.logic.board import PencilBoard, unit_foci
from pysky.logic.deduction_log import deductions
from pysky.logic.ladder import LADDER, tactics_for
from pysky.logic.tactic import Effect, Scope
from pysky.logic.tally import Tally
from pysky.logic.technique_search import findings
from pysky.logic.wording.telling import tell
from pysky.masks import bit
from pysky.puzzle import build_puzzle
from pysky.rules import Rules
from pysky.work import finish
from tests import oracle
from tests.logic.samples import grids, holds_in

# Diagonals and boxes change nothing within a line.
LINE_MIXES = [rules for rules in oracle.MIXES if "diagonals" not in rules and "boxes" not in rules]


def random_lines(count, rules=()):
    """(layout, near, far, masks, the orders that fit). Most keep some order's symbols, so that they have one."""
    rng = random.Random(1)
    for _ in range(count):
        n = rng.choice([4, 5, 5, 6, 6, 6])
        order, density = rng.sample(oracle.symbols(n, rules), n), rng.choice([0.2, 0.4, 0.7])
        near, far = oracle.seen(order, rules), oracle.seen(order[::-1], rules) * rng.randrange(2)
        extras = [{one for one in order if rng.random() < density} if rng.random() < 0.8 else set() for _ in order]
        masks = [sum(map(bit, {own, *others})) for own, others in zip(order, extras, strict=True)]
        if rng.random() < 0.2:
            masks[rng.randrange(n)] = bit(rng.choice(order))
        every = oracle.orders(n, near, far, rules)
        fitting = [one for one in every if all(mask & bit(own) for mask, own in zip(masks, one, strict=True))]
        yield layout_for(n, Rules(rules)), near, far, tuple(masks), fitting


def line_tactics(layout):
    return [tactic for tactic in tactics_for(layout) if tactic.scope is not Scope.BOARD]


@pytest.mark.parametrize("rules", LINE_MIXES, ids=str)
def test_no_line_tactic_contradicts_an_order_that_fits(rules):
    fired = set()
    for layout, near, far, masks, fitting in random_lines(300 if rules else 1200, rules):
        for tactic in line_tactics(layout):
            for case in tactic.cases(near, far, masks) if fitting or tactic.effect is Effect.BREAKS else ():
                for at, symbols in tactic.conclusions(near, far, masks, case):
                    fired.add(tactic.technique.id)
                    uses = [bool(bit(order[at]) & symbols) for order in fitting]
                    sound = {Effect.PLACES: all(uses), Effect.REMOVES: not any(uses), Effect.BREAKS: not fitting}
                    assert sound[tactic.effect], (tactic, near, far, masks)
    own = {tactic.technique for tactic in line_tactics(layout) if tactic.technique.rules == Rules(rules)}
    assert {technique.id for technique in own} <= fired
    assert {"too-tall-too-near", "stuck-behind", "count-so-far", "contradiction"} <= fired


@pytest.mark.parametrize("rules", LINE_MIXES, ids=str)
def test_the_tallies_bound_what_every_order_shows(rules):
    for layout, _, _, masks, fitting in random_lines(200, rules):
        tally = Tally(layout, masks)
        for order in fitting:
            assert tally.fewest() <= oracle.seen(order, rules) <= min(tally.ceilings())
            shown = [at for at, height in enumerate(order) if height > max([0, *order[:at]])]
            assert all(tally.may_show[at] & bit(order[at]) for at in shown)
            assert set(tally.sure_cells) <= set(shown)
            assert not tally.sure_heights & ~sum(bit(order[at]) for at in shown)


def pencilled(grid, n, rules, rng):
    """A board that the grid solves, with few marks to a cell so that patterns are common."""
    puzzle = build_puzzle(oracle.views(grid, n, rules), None, Rules(rules))
    cells, symbols = [own * (rng.random() < 0.15) for own in grid], oracle.symbols(n, rules)
    marks = [sum(map(bit, {own, *rng.sample(symbols, rng.choice([1, 1, 2, 3]))})) for own in grid]
    return PencilBoard.of(puzzle, cells, marks)


@pytest.mark.parametrize("rules", oracle.MIXES, ids=str)
def test_every_tactic_keeps_the_solution_and_has_words(rules):
    rng, told = random.Random(2), Counter()
    for n, grid in grids(rules):
        board = pencilled(grid, n, rules, rng)
        for deduction in findings(tactics_for(board.layout), board):
            assert all((grid[cell] == symbol) == placed for cell, symbol, placed in deduction.facts)
            assert deduction.facts
            if told[deduction.tactic] < 3:
                told[deduction.tactic] += 1
                [step] = finish(tell(board.copy(), [deduction]))
                assert holds_in(step, grid, n)
                assert all(beat.lit or beat.clues for beat in step.beats)
                assert max(len(beat.text.split()) for beat in (step.question, *step.beats)) <= 20, step.text
                assert "-1" not in step.text.split()
    assert len(told) > 8


def test_the_patterns_across_units_are_among_those_tested():
    rng, rules = random.Random(2), ("diagonals", "boxes")
    boards = [pencilled(grid, n, rules, rng) for n, grid in grids(rules) for _ in range(8)]
    tactics = {board.layout: [one for one in tactics_for(board.layout) if one.scope is Scope.BOARD] for board in boards}
    fired = {found.technique.id for board in boards for found in findings(tactics[board.layout], board)}
    assert fired == {"crossing-units", "in-every-shadow", "x-wing", "xy-wing", "swordfish", "chain"}


def test_a_technique_holds_under_the_rules_of_its_practice_position():
    for technique in LADDER:
        chosen = [tactic for tactic in tactics_for(layout_for(6, technique.rules)) if tactic.technique == technique]
        assert len(chosen) == len(technique.tactics)
        classic = any(tactic.technique == technique for tactic in tactics_for(layout_for(6)))
        assert classic == bool(technique.tactics and not technique.rules)


@pytest.mark.parametrize("rules", [(), ("parks2", "sums")], ids=str)
def test_a_list_has_every_order_that_fits_and_no_other(rules):
    for layout, near, far, masks, fitting in random_lines(300, rules):
        # For one clue, orders that differ only behind the tallest tower are one.
        alike = {}
        for order in fitting:
            alike.setdefault(order if far else order[: order.index(layout.tallest) + 1], []).append(order)
        expected = [
            (*start, *[0] * (len(masks) - len(start))) if rest else one for start, (one, *rest) in alike.items()
        ]
        found = orders(layout, near, far, masks, 20, whole=bool(far))
        assert sorted(found) == sorted(expected) if len(expected) <= 20 else found is None


def test_a_new_rule_word_switches_no_technique_on(monkeypatch):
    monkeypatch.setattr(rule_words, "RULE_WORDS", (*rule_words.RULE_WORDS, "mirrors"))
    assert not tactics_for(Layout(5, Rules("mirrors")))
    assert not levels_for(5, Rules("mirrors"))


def test_a_unit_without_clues_is_read_without_any():
    puzzle = build_puzzle([2] * 16, None, Rules("diagonals"))
    board = PencilBoard.of(puzzle)
    assert board.reading(unit_foci(puzzle.layout, 8)[0])[:2] == (0, 0)
    assert not [found for tactic in line_tactics(puzzle.layout) for found in deductions(tactic, board, 8)]
