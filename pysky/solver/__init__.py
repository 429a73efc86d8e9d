"""The exact solver.

lines        The exact filter for one unit: by `tables` where it has few arrangements, by `subsets` where few of its
             cells are unsettled, and otherwise by `halves`.
propagation  Filters all units until none changes. A wide line gets the `rough` filter.
tree         The complete search for small boards, and for listing many solutions.
learning     The complete search for large boards. It traces dead ends through the reasons that `deducing` keeps, with
             `views` for the clues. `branching` tells it what to try.
guess        A quick, incomplete search for open boards, built on `matching`. It steers by `odds`.
layers       Counts solutions without listing them. `placements` lays a height on many partial grids at once,
             and `twins` spares it the lines that can change places.
search       The calls. They choose among these, and race them against each other, by `effort`.
"""

from pysky.solver.lines import line_filter
from pysky.solver.search import count, each_solution, find_solution, propagate, smallest_solution, some_solutions

__all__ = [
    "count",
    "each_solution",
    "find_solution",
    "line_filter",
    "propagate",
    "smallest_solution",
    "some_solutions",
]
