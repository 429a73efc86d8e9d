"""Giving each row a column of its own: the cheapest way, and the pairs that some way uses."""

from collections.abc import Sequence
from operator import sub


def cheapest_matching(costs: Sequence[Sequence[int]]) -> list[int]:
    """The row for each column, by the Hungarian method."""
    n = len(costs)
    row_of, price = [-1] * n, [0] * n
    for new_row, new_costs in enumerate(costs):
        # Dijkstra over the columns, to the nearest free one. The prices keep each step's length from being negative.
        distance = list(map(sub, new_costs, price))
        came_from, unvisited, visited, how_far = [-1] * n, list(range(n)), [], distance.__getitem__
        while (row := row_of[column := min(unvisited, key=how_far)]) >= 0:
            unvisited.remove(column)
            visited.append(column)
            row_costs = costs[row]
            so_far = distance[column] - row_costs[column] + price[column]
            for other in unvisited:
                if (further := so_far + row_costs[other] - price[other]) < distance[other]:
                    distance[other], came_from[other] = further, column
        for other in visited:
            price[other] += distance[other] - distance[column]
        while (previous := came_from[column]) >= 0:
            row_of[column], column = row_of[previous], previous
        row_of[column] = new_row
    return row_of


def matchable(options: Sequence[int]) -> list[int] | None:
    """Each row's columns are a bit each. Keep those that some whole matching uses; None if there is none."""
    taken = 0
    for columns in options:
        if not columns & (columns - 1):
            if taken | columns == taken:
                return None
            taken |= columns
    choices = [columns & ~taken for columns in options if columns & (columns - 1)]
    if (row_of := _matching(choices)) is None:
        return None
    # A row can take another's column just where a chain of such takings leads back to its own.
    reach = choices
    for column, row in row_of.items():
        if reach.count(onward := reach[row]) == len(reach):
            break  # every row reaches every column
        reach = [columns | onward if columns & column else columns for columns in reach]
    cycles: dict[int, int] = {}
    for column, row in row_of.items():
        cycles[reach[row]] = cycles.get(reach[row], 0) | column
    usable = map(cycles.__getitem__, reach)
    return [columns & next(usable) if columns & (columns - 1) else columns for columns in options]


def _matching(options: Sequence[int]) -> dict[int, int] | None:
    """The row for each column's bit, by augmenting paths."""
    row_of: dict[int, int] = {}
    free = unvisited = -1

    def augment(row: int) -> bool:
        nonlocal free, unvisited
        if columns := options[row] & free:
            column = columns & -columns
            row_of[column], free = row, free ^ column
            return True
        while columns := options[row] & unvisited:
            column = columns & -columns
            unvisited ^= column
            if augment(row_of[column]):
                row_of[column] = row
                return True
        return False

    for row in range(len(options)):
        unvisited = -1
        if not augment(row):
            return None
    return row_of
