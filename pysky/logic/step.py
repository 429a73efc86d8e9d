"""What the human solver hands out. All of it is plain, frozen data."""

from dataclasses import dataclass
from typing import Literal

from pysky.layout import Cells, Layout
from pysky.masks import Mask
from pysky.names import LEVELS as LEVELS

EASY, MEDIUM, HARD, EXPERT, MASTER = LEVELS

# Names of steps that are no technique of the ladder.
SUPPOSE = "Suppose"
CONTRADICTION = "Contradiction"
FREE_CHOICE = "Free choice"
ALREADY_PLACED = "Already placed"

Triple = tuple[int, int, int]  # row and column from 0, and a symbol
LotSight = Literal["shows", "hidden", "open", "park"]


@dataclass(frozen=True)
class Orders:
    """The ways left to fill a line.

    Each is read from the `clue`. A 0 is a cell that the argument leaves open, because it stands behind the tallest
    tower. `shown` holds them all, 20 at most.
    """

    clue: int
    shown: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Lot:
    """A cell seen side-on. `low` and `high` bound its height; `low` is 0 where it may be a park.

    It is sure to show, sure to be hidden, a park, or still open. A `supposed` tower is not on the player's board.
    """

    cell: int
    low: int
    high: int
    sight: LotSight
    supposed: bool


@dataclass(frozen=True)
class Skyline:
    """A line as an argument has it, seen from a clue, nearest lot first.

    `shows` are the heights that are sure to show, though their cells are not known.
    """

    clue: int
    value: int
    caption: str
    lots: tuple[Lot, ...]
    shows: tuple[int, ...]


@dataclass(frozen=True)
class Step:
    """One deduction. `technique`, `text`, `place` and `remove` are public; the rest may change.

    `where` says where to look and gives nothing away. `text` is the argument, `why`, and then its `conclusion`.
    `cells` and `clues` are the evidence, by flat index, and `skylines` draw it. A placed symbol also leaves the rest
    of its units, which `remove` does not list. A step that both removes and places has left one candidate in a cell,
    or one place in a unit. To remove PARK is to say that a cell is built on.

    `chain` is the argument of a what-if or a chain: a SUPPOSE step, what follows from it, and a CONTRADICTION, all of
    `depth` 1. It is flat. A nested what-if is a run of the same form, one deeper, and then a step that draws its
    conclusion at the outer depth. The `key` links are those that the what-if's own text tells. A link's `supposed`
    cells are those filled since the supposition, by this link too.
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
    conclusion: str = ""
    skylines: tuple[Skyline, ...] = ()
    key: bool = False
    supposed: tuple[int, ...] = ()

    @property
    def why(self) -> str:
        return self.text.removesuffix(self.conclusion).rstrip()


@dataclass(frozen=True)
class Snapshot:
    """A board: its symbols, and each cell's candidates (a filled cell's are its own symbol)."""

    cells: Cells
    candidates: tuple[Mask, ...]

    def marks(self, layout: Layout) -> list[Mask]:
        """The candidates where they say more than the cell's units do, and elsewhere 0."""
        free = layout.free_masks(self.cells)
        return [0 if mask == plain else mask for mask, plain in zip(self.candidates, free, strict=True)]


@dataclass(frozen=True)
class Grade:
    """How hard a puzzle is.

    `status` is "solved", "ambiguous" or "impossible", and `level` is None unless it is "solved". `techniques` counts
    the steps of each technique used, in ladder order. `sticking_points` is how often the levels below `level` leave
    the solver with no height to place; an easy puzzle has none. `hardest` is the highest technique used, and
    `hard_steps` are the indices of the steps at its level, unless that is easy. `summary` is the grade as a sentence.
    """

    status: str
    level: str | None
    techniques: dict[str, int]
    sticking_points: int
    hardest: str | None
    hard_steps: tuple[int, ...]
    summary: str
    rating: float | None  # like `level`, only if solved; `rating.py` says how it is made


@dataclass(frozen=True)
class Explanation(Grade):
    """A grade and its walkthrough: the steps that hold. An impossible puzzle's last step is a CONTRADICTION."""

    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Hint:
    """The next step; None on a solved board.

    `note` says so where the puzzle has several solutions or none. `changes` maps a cell to the (symbol, marks) that
    doing the step writes there; it is empty for a CONTRADICTION. Tidying the marks around a placed height is left to
    the game.
    """

    step: Step | None
    note: str
    changes: dict[int, tuple[int, Mask]]


@dataclass(frozen=True)
class Verdict:
    """The answer to "Why not this height here?".

    `text` is the whole answer in words. `step` is the refutation, None where the height is possible. It argues from
    `position`: the player's board with the cell opened, less any marks or entries that hold a mistake. `note` says
    what was set aside, and `text` starts with it.
    """

    text: str
    note: str
    step: Step | None
    position: Snapshot
