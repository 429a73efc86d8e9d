"""The exact solver."""

from pysky.solver.lines import filter_line
from pysky.solver.search import count, each_solution, find_solution, propagate, smallest_solution, some_solutions

__all__ = ["count", "each_solution", "filter_line", "find_solution", "propagate", "smallest_solution", "some_solutions"]
