"""Pages of puzzles, for paper."""

from collections.abc import Sequence
from typing import Annotated, NotRequired, TypedDict

from pysky.bridge.choosing import read_style
from pysky.drawing import heights_name, puzzle_svg
from pysky.errors import PuzzleError
from pysky.formats.credit import Credit
from pysky.formats.links import MAX_LINK_PUZZLES, write_link
from pysky.generator.recipe import Recipe
from pysky.logic import grade
from pysky.names import RULE_TEXTS, Level, capitalised, counted, rules_name
from pysky.paper import primer
from pysky.paper.pack import MAX_PACK, make_pack
from pysky.puzzle import Puzzle
from pysky.reading.account import account_for
from pysky.rng import Rng
from pysky.rules import Rules
from pysky.solver import some_solutions
from pysky.work import Progress, Work, quietly

MAX_PRINTED = 1000
_ANSWERS_A_PAGE = 6


class PackPart(TypedDict):
    count: Annotated[int, range(1, MAX_PACK + 1)]
    size: int
    level: Level
    rules: str
    style: str


class PackView(TypedDict):
    puzzles: Sequence[Puzzle]
    levels: Sequence[str]
    name: str
    shortfalls: Sequence[str]


class Figure(TypedDict):
    caption: str
    note: str
    picture: str  # SVG
    id: NotRequired[Puzzle]


class PrintedPage(TypedDict):
    rules: Sequence[str]  # those of its own puzzles
    figures: Sequence[Figure]


class RulesPage(TypedDict):
    rules: Sequence[str]
    stages: Sequence[Figure]  # of the worked example: as set, begun, and solved
    steps: Sequence[str]
    variants: PrintedPage  # the rules that only some puzzles have, with a solved puzzle for each


class Printout(TypedDict):
    rulesPage: RulesPage | None
    sheets: Sequence[PrintedPage]
    key: Sequence[PrintedPage]
    errors: Sequence[str]


class PlayLink(TypedDict):
    label: str
    fragment: str


def svg(puzzle: Puzzle, credit: Credit | None = None) -> str:
    return puzzle_svg(puzzle, credit)


def pack(parts: list[PackPart], seed: str | None = None) -> Work[PackView]:
    made = yield from make_pack(((_recipe(part), part["count"]) for part in parts), Rng(seed))
    puzzles, levels = zip(*made.puzzles, strict=True)
    ends = dict.fromkeys(
        f"{puzzle.size}×{puzzle.size} {level}" for puzzle, level in (made.puzzles[0], made.puzzles[-1])
    )
    name = f"{counted(len(puzzles), 'puzzle')}, {' to '.join(ends)}"
    return {"puzzles": puzzles, "levels": levels, "name": name, "shortfalls": made.shortfalls}


def _recipe(part: PackPart) -> Recipe:
    return Recipe(part["size"], part["level"], Rules(part["rules"]), read_style(part["style"]))


def links(puzzles: list[Puzzle]) -> list[PlayLink]:
    """As few as hold them all."""
    found: list[PlayLink] = []
    for start in range(0, len(puzzles), MAX_LINK_PUZZLES):
        some = puzzles[start : start + MAX_LINK_PUZZLES]
        numbers = f"Nos. {start + 1} to {start + len(some)}" if len(some) > 1 else f"No. {start + 1}"
        found.append({"label": numbers, "fragment": write_link(some, is_queue=True)})
    return found


def draw(
    text: str,
    perPage: Annotated[int, range(1, 7)],
    answers: bool,
    explained: bool = False,
    levels: list[Level] | None = None,
) -> Work[Printout]:
    """A pack comes with its `levels`, which it so keeps from one release to the next."""
    reading = yield from account_for(text)
    puzzles, errors = reading.puzzles, [str(lines.error) for lines in reading.unread]
    if not puzzles:
        raise PuzzleError(errors[0] if errors else "There is no puzzle to print.")
    if len(puzzles) > MAX_PRINTED:
        raise PuzzleError(f"That is {len(puzzles):,} puzzles, and at most {MAX_PRINTED:,} are printed at once.")
    known, figures, solved = dict(zip(puzzles, levels or (), strict=False)), [], []
    for done, puzzle in enumerate(puzzles):
        yield Progress(done, len(puzzles))
        figure, answer = yield from quietly(_figures(puzzle, done + 1, known.get(puzzle)))
        figures.append(figure)
        solved += [answer] * answers
    return {
        "rulesPage": (yield from _rules_page(puzzles)) if explained else None,
        "sheets": [
            {"rules": _rules_of(puzzles[at : at + perPage]), "figures": figures[at : at + perPage]}
            for at in range(0, len(figures), perPage)
        ],
        "key": [
            {"rules": [], "figures": solved[at : at + _ANSWERS_A_PAGE]} for at in range(0, len(solved), _ANSWERS_A_PAGE)
        ],
        "errors": errors,
    }


def _figures(puzzle: Puzzle, number: int, level: str | None) -> Work[tuple[Figure, Figure]]:
    """The puzzle, and its answer."""
    found = yield from some_solutions(puzzle, 2)
    level = (level or (yield from grade(puzzle)).level) if len(found) == 1 else None
    # Only the key says that a puzzle has no solution: proving it may be the exercise.
    verdict = ("no solution", level, "one of several solutions")[len(found)]
    name = f"No. {number} · {puzzle.size}×{puzzle.size}"
    figure = _figure(f"{name}, {level or 'ungraded'}", puzzle)
    return {**figure, "id": puzzle}, _figure(f"{name}, {verdict}", puzzle, found[0] if found else None)


def _figure(caption: str, puzzle: Puzzle, cells: Sequence[int] | None = None) -> Figure:
    note = "; ".join(filter(None, (str(rules_name(puzzle.rules)), heights_name(puzzle.layout))))
    return {"caption": caption, "note": note, "picture": puzzle_svg(puzzle, answer=cells, legend=False)}


def _rules_of(puzzles: Sequence[Puzzle]) -> list[str]:
    rule_sets = {puzzle.rules for puzzle in puzzles}
    return [primer.basic_rules(rule_sets), *map(primer.rule_sentence, primer.words_in(rule_sets))]


def _rules_page(puzzles: Sequence[Puzzle]) -> Work[RulesPage]:
    """The worked example has the rules that all the puzzles share."""
    rule_sets = {puzzle.rules for puzzle in puzzles}
    words = primer.words_in(rule_sets)
    shared = Rules(word for word in words if all(word in rules for rules in rule_sets))
    puzzle, steps, begun, solution = yield from primer.example(shared, puzzles)
    variants: list[Figure] = []
    for word in (further := [word for word in words if word not in shared]):
        other = yield from primer.example(Rules(word), puzzles)
        variants.append({**_figure(capitalised(RULE_TEXTS[word].name), other.puzzle, other.solution), "note": ""})
    stages = (("The puzzle", None), (f"After step {len(steps)}", begun), ("Solved", solution))
    return {
        "rules": _rules_of([puzzle]),
        "stages": [_figure(caption, puzzle, cells) for caption, cells in stages],
        "steps": [step.text for step in steps],
        "variants": {"rules": [primer.rule_sentence(word) for word in further], "figures": variants},
    }
