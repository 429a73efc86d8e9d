"""The exact solver.

lines        The exact filter for one line: by `tables` where it has few arrangements, and otherwise by `subsets`.
propagation  Filters all units until none changes. A wide one gets the `rough` filter.
tree         The complete search.
guess        A quick, incomplete search for open boards, built on `matching`.
layers       Counts solutions without listing them.
search       The calls. They choose among these, and race them against each other, by `effort`.
"""

from pysky.solver.lines import filter_line, line_filter
from pysky.solver.search import count, each_solution, find_solution, propagate, smallest_solution, some_solutions

__all__ = [
    "count",
    "each_solution",
    "filter_line",
    "find_solution",
    "line_filter",
    "propagate",
    "smallest_solution",
    "some_solutions",
]
