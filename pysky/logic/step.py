"""What the human solver hands out. All of it is plain, frozen data."""

from dataclasses import dataclass

from pysky.layout import Cells
from pysky.masks import Mask

LEVELS = ("easy", "medium", "hard", "expert", "master")

# Names of steps that are no technique of the ladder.
SUPPOSE = "Suppose"
CONTRADICTION = "Contradiction"
FREE_CHOICE = "Free choice"
ALREADY_PLACED = "Already placed"

Triple = tuple[int, int, int]  # row and column from 0, and a height


@dataclass(frozen=True)
class Orders:
    """The ways left to fill a line.

    Each order runs as its line does, from the left or from the top. A 0 is a cell that the argument leaves open,
    because it stands behind the tallest tower. `shown` holds them all, 20 at most.
    """

    line: int
    shown: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Step:
    """One deduction. `technique`, `text`, `place` and `remove` are public; the rest may change.

    `where` says where to look and gives nothing away; `text` says why. `cells` and `clues` are the evidence, by flat
    index. A placed height also leaves the rest of its row and column, which `remove` does not list. A step that both
    removes and places has left one candidate in a cell.

    `chain` is the argument of a what-if or a chain: a SUPPOSE step, what follows from it, and a CONTRADICTION, all of
    `depth` 1. It is flat. A nested what-if is a run of the same form, one deeper, and then a step that draws its
    conclusion at the outer depth.
    """

    technique: str
    level: str
    text: str
    where: str
    place: tuple[Triple, ...] = ()
    remove: tuple[Triple, ...] = ()
    cells: tuple[int, ...] = ()
    clues: tuple[int, ...] = ()
    orders: Orders | None = None
    chain: tuple["Step", ...] = ()
    depth: int = 0


@dataclass(frozen=True)
class Snapshot:
    """A board: its heights, and each cell's candidates (a filled cell's are its own height)."""

    cells: Cells
    candidates: tuple[Mask, ...]


@dataclass(frozen=True)
class Grade:
    """How hard a puzzle is.

    `status` is "solved", "ambiguous" or "impossible", and `level` is None unless it is "solved". `techniques` counts
    the steps of each technique used, in ladder order. `sticking_points` is how often the levels below `level` leave
    the solver with no height to place; an easy puzzle has none.
    """

    status: str
    level: str | None
    techniques: dict[str, int]
    sticking_points: int


@dataclass(frozen=True)
class Explanation(Grade):
    """A grade and its walkthrough: the steps that hold. An impossible puzzle's last step is a CONTRADICTION."""

    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Hint:
    """The next step; None on a solved board.

    `note` says so where the puzzle has several solutions or none. `changes` maps a cell to the (height, marks) that
    doing the step writes there; it is empty for a CONTRADICTION. Tidying the marks around a placed height is left to
    the game.
    """

    step: Step | None
    note: str
    changes: dict[int, tuple[int, Mask]]


@dataclass(frozen=True)
class Verdict:
    """The answer to "Why not this height here?".

    `text` is the whole answer in words. `step` is the refutation, None where the height is `possible`. It argues from
    `position`: the player's board with the cell opened, less any marks or entries that hold a mistake. `note` says
    what was set aside, and `text` starts with it.
    """

    possible: bool
    text: str
    note: str
    step: Step | None
    position: Snapshot
