"""The cheapest way to give each row a column of its own, by the Hungarian method."""

from collections.abc import Sequence


def cheapest_matching(costs: Sequence[Sequence[int]]) -> list[int]:
    """The row for each column."""
    n = len(costs)
    row_of, price = [-1] * n, [0] * n
    for new_row, new_costs in enumerate(costs):
        # Dijkstra over the columns, to the nearest free one. The prices keep each step's length from being negative.
        distance = [cost - paid for cost, paid in zip(new_costs, price, strict=True)]
        came_from, unvisited, visited = [-1] * n, list(range(n)), []
        while (row := row_of[column := min(unvisited, key=distance.__getitem__)]) >= 0:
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
