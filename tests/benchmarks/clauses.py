"""A puzzle under any rules as clauses for a SAT solver. A park is a height of 0."""

from itertools import combinations, count
from typing import NamedTuple

TRUE, FALSE = 1, -1


class Cell(NamedTuple):
    """Its variables, by height."""

    holds: list[int]
    at_least: list[int]


class Formula:
    def __init__(self):
        self.clauses, self.fresh = [[TRUE]], count(2).__next__

    def add(self, *literals):
        if TRUE not in literals:
            self.clauses.append([literal for literal in literals if literal != FALSE] or [FALSE])

    def exactly_one(self, literals):
        self.add(*literals)
        for one, other in combinations(literals, 2):
            self.add(-one, -other)

    def ladder(self, tallest):
        """Item h says "at least h"."""
        return [TRUE, *(self.fresh() for _ in range(tallest)), FALSE]

    def total(self, terms, wanted):
        """The weights of the true terms make `wanted`. Item k of row i says that the first i + 1 make at least k."""
        last, rows = [TRUE] + [FALSE] * (wanted + 1), []
        to_come, so_far = sum(weight for _, weight in terms), 0
        for literal, weight in terms:
            to_come, so_far = to_come - weight, so_far + weight
            least, most = max(wanted - to_come, 0), min(so_far, wanted)
            row = [TRUE if k <= least else FALSE if k > most else self.fresh() for k in range(wanted + 2)]
            for k in range(1, wanted + 2):
                without = last[max(k - weight, 0)]
                self.add(-last[k], row[k])
                self.add(-without, -literal, row[k])
                self.add(-row[k], last[k], literal)
                self.add(-row[k], without)
            rows.append(last := row)
        return rows


def _add_clue(formula, layout, clue, line):
    """A running maximum along the line, nearest first, says which towers show."""
    add, tallest = formula.add, layout.tallest
    before, maxima, showing = [TRUE] + [FALSE] * (tallest + 1), [], []
    seen = [formula.fresh() for _ in range(tallest + 1)] if layout.rules.sums else None
    for place, (holds, at_least) in enumerate(line):
        now, shows = formula.ladder(tallest) if place else at_least, formula.fresh()
        add(-holds[0], -shows)
        for h in range(1, tallest + 1):
            if place:
                add(-now[h + 1], now[h])
                add(-before[h], now[h])
                add(-at_least[h], now[h])
                add(-now[h], before[h], at_least[h])
            add(-now[h], before[h], shows)
            add(-shows, -before[h], at_least[h + 1])
            add(-shows, -now[h], at_least[h])
            add(-shows, -holds[h], -before[h])
            add(-now[h], now[h + 1], before[h], holds[h])
            add(-holds[h], -before[h], before[h + 1])
            if h <= place + 1 - layout.parks:
                add(now[h])
            if seen:
                add(-holds[h], before[h], seen[h])
                add(-holds[h], -before[h], -seen[h])
        maxima.append(before := now)
        showing.append((shows, 1))
    add(before[tallest])
    if seen:
        formula.total([(seen[h], h) for h in range(tallest, 0, -1)], clue)
        return
    for now, row in zip(maxima, formula.total(showing, clue), strict=True):
        add(now[tallest], -row[clue])
        for h in range(max(1, tallest - clue + 1), tallest + 1):
            add(-now[h], row[clue - (tallest - h)])


def _add_cell(formula, layout, given):
    heights = range(layout.tallest + 1)
    holds = [formula.fresh() if h or layout.parks else FALSE for h in heights]
    at_least = formula.ladder(layout.tallest)
    formula.exactly_one(holds)
    for h in heights:
        formula.add(-at_least[h + 1], at_least[h])
        formula.add(-holds[h], at_least[h])
        formula.add(-holds[h], -at_least[h + 1])
        formula.add(holds[h], -at_least[h], at_least[h + 1])
    if given:
        formula.add(holds[max(given, 0)])
    return Cell(holds, at_least)


def encode(puzzle):
    """The clauses, and each cell's variables."""
    formula, layout = Formula(), puzzle.layout
    cells = [_add_cell(formula, layout, given) for given in puzzle.cells]
    for unit in layout.units:
        line = [cells[cell] for cell in unit.cells]
        for h in range(1, layout.tallest + 1):
            formula.exactly_one([cell.holds[h] for cell in line])
        for clue, seen_from in zip(unit.clues, (line, line[::-1]), strict=False):
            if puzzle.clues[clue]:
                _add_clue(formula, layout, puzzle.clues[clue], seen_from)
    return formula.clauses, cells
