"""How a puzzle looks, worked out without the generator."""


def _reads_both_ways(values):
    return list(map(bool, values)) == list(map(bool, reversed(values)))


def has_symmetric_clues(puzzle):
    return _reads_both_ways(puzzle.top + puzzle.bottom) and _reads_both_ways(puzzle.left + puzzle.right)


def is_symmetric(puzzle):
    return has_symmetric_clues(puzzle) and _reads_both_ways(puzzle.cells)
