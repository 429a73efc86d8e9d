"""What a lesson says of each technique, by its id."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pysky.layout import Layout
from pysky.logic.step import Step
from pysky.masks import PARK
from pysky.messages import Message, say


class Idea(NamedTuple):
    summary: Sequence[Message]  # one for each beat
    where_to_look: Message
    # Practice takes boards of any rules. Where the title or `where_to_look` is not true of every step, this says when.
    describes: Callable[[Layout, Step], bool] = lambda layout, step: True


def _counts_towers(layout: Layout, step: Step) -> bool:
    return not layout.rules.sums


def _is_of_heights_in_a_line(layout: Layout, step: Step) -> bool:
    is_in_line = any(set(unit.cells) == set(step.question.lit) for unit in layout.units if unit.kind != "box")
    return is_in_line and all(symbol != PARK for _, _, symbol in step.place)


IDEAS = {
    "clue-1": Idea(
        [say("A clue of 1 sees one tower, so the tallest stands next to it.")],
        say("Look round the border for a clue of 1."),
    ),
    "clue-n": Idea(
        [
            say("N is the size of the grid: on a 5×5, it is 5."),
            say("A clue that large sees every tower, so its line climbs 1, 2, 3 and so on."),
        ],
        say("Look for a clue as large as the grid."),
        _counts_towers,
    ),
    "last-height": Idea(
        [say("When only one height is left for a cell, it goes there.")],
        say("Look for a cell with only one choice left. See what its row and column rule out."),
    ),
    "last-place": Idea(
        [say("When a height fits only one cell of a row or column, it goes there. Try the tallest first.")],
        say("Pick a height, and a line that still lacks it. Try the commonest heights first."),
        _is_of_heights_in_a_line,
    ),
    "facing-clues": Idea(
        [
            say("Sometimes the two clues of a line add up to one more than its length."),
            say("Then count cells from either clue, as many as it says. The last one holds the tallest tower."),
        ],
        say("Look for a line whose two clues add up to one more than its length."),
    ),
    "too-tall-too-near": Idea(
        [
            say("A tall tower near a large clue hides too much."),
            say("From a clue of 3, the tallest cannot be first or second. The next tallest cannot be first."),
        ],
        say("Try the tallest marks in the cells near each clue. Start with the largest clue."),
    ),
    "parks-in-front": Idea(
        [say("Where a clue sees just one tower, only parks can stand in front of the tallest tower.")],
        say("Look for a clue that sees only the tallest tower, and ask where its parks can be."),
    ),
    "climb-past-parks": Idea(
        [say("Seen from the largest clue, the towers rise in order, and only parks can push one further back.")],
        say("Look for a clue so large that it sees every tower."),
    ),
    "first-of-the-sum": Idea(
        [
            say("Write down the ways to make a sum from different heights. Each must use the tallest."),
            say("The first tower is the lowest height in one of those ways."),
        ],
        say("Start at the smallest and the largest sums: they have few ways."),
    ),
    "scan": Idea(
        [
            say("Ask where a tall tower can go in a row or column."),
            say("It hides what is behind it, so it cannot be near a large clue. That may leave only one cell."),
        ],
        say("Take a tall tower that is still missing, and see where the clues leave room for it."),
    ),
    "clue-2-pattern": Idea(
        [
            say("Seen from a clue of 2, the second tallest tower is never in the second cell."),
            say("If the tallest is at the far end, the second tallest must be first."),
        ],
        say("Take each clue of 2: look at its second cell, and at its far end."),
    ),
    "second-tallest": Idea(
        [
            say("A clue of 2 sees only the first tower and the tallest."),
            say("So the second tallest is first, or behind the tallest."),
            say("On a 6×6, if the 5 is behind the 6, then the 4 too is first or behind the 6."),
        ],
        say("Look at each clue of 2 whose tallest tower is placed, or nearly."),
    ),
    "staircase": Idea(
        [
            say("If a clue of 4 has the tallest tower in its fourth cell, all four show. So they rise."),
            say("A cell that is lower than a placed tower in front of it does not count."),
        ],
        say("Count the cells from each clue to its tallest tower."),
    ),
    "nothing-else-shows": Idea(
        [
            say("Sometimes the towers that are sure to show are as many as the clue says."),
            say("Every other tower then needs a taller one in front of it."),
        ],
        say("For each clue, count the towers that it is sure to see already."),
    ),
    "stuck-behind": Idea(
        [
            say("A tower that stands behind a taller one is out of sight."),
            say("That leaves the clue fewer heights to see, so a tall tower must stand further back."),
        ],
        say("Look for a line in which a tall tower is already out of sight."),
    ),
    "one-way-to-the-sum": Idea(
        [
            say("When only one set of heights can make a sum, those towers rise in that order."),
            say("Every other tower stands behind a taller one."),
        ],
        say("Subtract the tallest height from a sum, and see how the rest can still be made."),
    ),
    "crossing-units": Idea(
        [
            say("If a box's places for a height all lie in one line, the rest of that line cannot have it."),
            say("The same holds the other way round, and for diagonals."),
        ],
        say("Pick a height, and see where each box and each line still has room for it."),
    ),
    "naked-pair": Idea(
        [
            say("If two cells of a line have just the same two marks, they use up both heights."),
            say("No other cell of the line can have either."),
        ],
        say("Look for two cells in a line with the same two marks."),
        _is_of_heights_in_a_line,
    ),
    "hidden-pair": Idea(
        [
            say("If two heights fit only in the same two cells of a line, they fill both cells."),
            say("No other height goes in either cell."),
        ],
        say("Look along a line for heights that are marked only twice."),
        _is_of_heights_in_a_line,
    ),
    "in-every-shadow": Idea(
        [
            say("Take a height that has two or three places left in a row, column or diagonal."),
            say("A cell that is in line with every one of those places cannot have it."),
        ],
        say("Pick a height with few places left, one of them on a diagonal."),
    ),
    "broken-staircase": Idea(
        [
            say("Some cells are hidden whatever they hold."),
            say("If the others are as many as the clue says, they must all show. So they rise."),
        ],
        say("Look for a cell that must be lower than one in front of it."),
    ),
    "all-must-show": Idea(
        [
            say("When only as many towers can still be seen as the clue says, they all show."),
            say("They come in order of height, and need room for it."),
        ],
        say("Count the heights that a large clue can still see."),
    ),
    "ways-to-the-sum": Idea(
        [
            say("When two or three sets of heights can make a sum, see where each puts its towers."),
            say("Erase each mark that fits none of them."),
        ],
        say("Pick a sum that has few ways left, and write down its sets."),
    ),
    "count-so-far": Idea(
        [
            say("Picture a height in a cell, and count."),
            say("If the clue is then sure to see too much, or cannot see enough, the height does not go there."),
        ],
        say("Picture each mark of a cell near a clue, the tallest and shortest first."),
    ),
    "naked-triple": Idea(
        [say("If three cells of a line have only three heights between them, no other cell there can have those.")],
        say("Look for three cells in a line with two or three marks each."),
        _is_of_heights_in_a_line,
    ),
    "hidden-triple": Idea(
        [say("If three heights fit only in the same three cells of a line, nothing else goes in those cells.")],
        say("Look along a long line for heights that are marked at most three times."),
        _is_of_heights_in_a_line,
    ),
    "x-wing": Idea(
        [
            say("Look for two rows that have room for a height only in the same two columns."),
            say("No other row has it in those columns. The same holds with rows and columns swapped."),
        ],
        say("Pick one height, and look for rows or columns where it has just two places."),
    ),
    "short-line-list": Idea(
        [
            say("Write down the two or three ways to fill a line that meet its clues."),
            say("A height that none of them puts in a cell does not go there."),
        ],
        say("Pick a line with few marks left and a clue that is not yet met."),
    ),
    "fill-in-and-count": Idea(
        [
            say("Picture a height in a cell. Fill in one or two more cells that then have no choice."),
            say("Then count. If the clue cannot be met, the height does not go there."),
        ],
        say("Pick a line in which a height has just two places."),
    ),
    "xy-wing": Idea(
        [
            say("A cell is 1 or 2, say. If it is 1, one cell must be 3. If 2, another must."),
            say("One of those two is 3, so a cell in line with both cannot be 3."),
        ],
        say("Start from a cell with two marks, each of which would settle another cell."),
    ),
    "both-ends": Idea(
        [
            say("Picture a height in a cell, and see what the clue at one end then forces."),
            say("If that spoils the clue at the other end, the height does not go there."),
        ],
        say("Pick a line with a clue at each end."),
    ),
    "swordfish": Idea(
        [
            say("Look for three rows that have room for a height only in the same three columns."),
            say("No other row has it in those columns. The same holds with rows and columns swapped."),
        ],
        say("Pick one height, and look for lines where it has two or three places."),
    ),
    "long-line-list": Idea(
        [say("Write down every way to fill a line, up to twenty. Erase each mark that none of them uses.")],
        say("Pick the line with the fewest marks and the largest clues, and use paper."),
    ),
    "chain": Idea(
        [
            say("Cells with two heights left force one another in turn."),
            say("If one end or the other must have a height, a cell in line with both ends cannot."),
        ],
        say("Start from a cell with two marks, and follow each choice from pair to pair."),
    ),
    "line-trial": Idea(
        [
            say("Where a line has too many ways to list, try one height in one cell."),
            say("If the clues then fail however the rest of the line is filled, the height does not go there."),
        ],
        say("Try the marks of a line one by one. Start with lines that have two clues."),
    ),
    "what-if": Idea(
        [
            say("Suppose that a cell has a height, and follow what that forces."),
            say("If you reach a dead end, the height does not go there."),
        ],
        say("Pick a cell with few marks, and follow each in your head until one fails."),
    ),
}
