"""The names of the techniques, by id."""

from pysky.messages import Message, say

_TITLES = {
    "clue-1": say("Clue 1"),
    # Translators: N is the size of the grid.
    "clue-n": say("Clue N"),
    # Translators: Only one height is left for a cell.
    "last-height": say("Last height"),
    # Translators: Only one cell is left for a height.
    "last-place": say("Last place"),
    "facing-clues": say("Facing clues"),
    "too-tall-too-near": say("Too tall, too near"),
    "parks-in-front": say("Parks in front"),
    "climb-past-parks": say("Climb past parks"),
    "first-of-the-sum": say("First of the sum"),
    # Translators: A look along a line for the one cell where a tall tower can go.
    "scan": say("Scan"),
    "clue-2-pattern": say("Clue 2 pattern"),
    "second-tallest": say("Second tallest"),
    "staircase": say("Staircase"),
    "nothing-else-shows": say("Nothing else shows"),
    "stuck-behind": say("Stuck behind"),
    "one-way-to-the-sum": say("One way to the sum"),
    "crossing-units": say("Crossing units"),
    # Translators: Pairs, triples, wings and the swordfish have the names that Sudoku players know.
    "naked-pair": say("Naked pair"),
    "hidden-pair": say("Hidden pair"),
    "in-every-shadow": say("In every shadow"),
    "broken-staircase": say("Broken staircase"),
    "all-must-show": say("All must show"),
    "ways-to-the-sum": say("Ways to the sum"),
    "count-so-far": say("Count so far"),
    "naked-triple": say("Naked triple"),
    "hidden-triple": say("Hidden triple"),
    "x-wing": say("X-wing"),
    "short-line-list": say("Short line list"),
    "fill-in-and-count": say("Fill in and count"),
    "xy-wing": say("XY-wing"),
    "both-ends": say("Both ends"),
    "swordfish": say("Swordfish"),
    "long-line-list": say("Long line list"),
    "chain": say("Chain"),
    "line-trial": say("Line trial"),
    "what-if": say("What if"),
    "suppose": say("Suppose"),
    "contradiction": say("Contradiction"),
    "free-choice": say("Free choice"),
}


def technique_title(technique_id: str) -> Message:
    return _TITLES[technique_id]
