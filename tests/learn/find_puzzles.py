"""Renews pysky/learn/puzzles.py, after a change to the ladder: `python -m tests.learn.find_puzzles`.

It keeps each puzzle that still fits its lesson.
"""

import subprocess
import sys
from itertools import chain, product
from pathlib import Path

import pysky
from pysky.formats import towers
from pysky.generator.availability import levels_for
from pysky.generator.practice import practice_position
from pysky.learn import puzzles
from pysky.learn.course import FIRST_WITH_MARKS
from pysky.logic.hints import next_hint
from pysky.logic.ladder import LADDER
from pysky.logic.levels import LEVELS
from pysky.masks import bit
from pysky.play.classic import ClassicGame
from pysky.rng import Rng
from pysky.work import finish

RANKS = {technique.id: rank for rank, technique in enumerate(LADDER)}
# No puzzle can be finished without these, so they count as known from the first lesson on.
BASICS = ("last-height", "last-place")
# The size, the level and the rules of the puzzle that ends each chapter.
CHAPTER_ENDS = {
    "easy-5": (5, "easy", ""),
    "marks-5": (5, "easy", ""),
    "medium-6": (6, "medium", ""),
    "hard-6": (6, "hard", ""),
    "expert-6": (6, "expert", ""),
    "master-7": (7, "master", ""),
    "parks-5": (5, "easy", "parks"),
    "diagonals-5": (5, "medium", "diagonals"),
    "boxes-6": (6, "medium", "boxes"),
    "sums-5": (5, "medium", "sums"),
}


def hints(puzzle_id, *start):
    game = ClassicGame(towers.read(puzzle_id))
    for move in start:
        game.record(move)
    while not game.finished:
        hint = finish(next_hint(game.puzzle, game.cells, game.candidates))
        yield hint.step
        game.write(hint.changes, tidy=True)


def comes_later(used, taught):
    return RANKS.get(used, 0) > RANKS[taught] and used not in BASICS


def needs_no_marks(puzzle_id, *start):
    return not start and all(RANKS[step.id] < RANKS[FIRST_WITH_MARKS] for step in hints(puzzle_id))


def eased_for_no_marks(puzzle):
    """The puzzle, with a tower given wherever a step would take marks."""
    solution = sum(pysky.solve(puzzle), ())
    while step := next((s for s in hints(towers.write(puzzle)) if RANKS[s.id] >= RANKS[FIRST_WITH_MARKS]), None):
        row, column, _ = (step.place or step.remove)[0]
        cell = row * puzzle.size + column
        puzzle = puzzle.with_spots({cell: solution[cell]})
    return puzzle


def needs(name, setting):
    """Whether the hints use the technique and none of a higher level, and no marks before those are taught."""
    if RANKS[name] < RANKS[FIRST_WITH_MARKS] and not needs_no_marks(*setting):
        return False
    steps, level = list(hints(*setting)), LEVELS.index(LADDER[RANKS[name]].level)
    return any(step.id == name for step in steps) and all(LEVELS.index(step.level) <= level for step in steps)


def ends_chapter(slug, puzzle_id):
    puzzle = towers.read(puzzle_id)
    fits = (puzzle.size, pysky.explain(puzzle).level, puzzle.rules.text) == CHAPTER_ENDS[slug]
    return fits and (slug != "easy-5" or needs_no_marks(puzzle_id))


def fresh_puzzles(technique):
    """Small whole puzzles of its level, which use nothing that a later lesson teaches."""
    sizes = [6] if technique.rules.boxes else [4, 5] if technique.level == LEVELS[0] and not technique.rules else [5]
    for size, seed in product(sizes, range(40)):
        if technique.level not in levels_for(size, technique.rules):
            continue
        made = pysky.generate(size, level=technique.level, rules=technique.rules, seed=f"{technique.id} {seed}")
        puzzle = towers.write(eased_for_no_marks(made) if RANKS[technique.id] < RANKS[FIRST_WITH_MARKS] else made)
        if not any(comes_later(step.id, technique.id) for step in hints(puzzle)):
            yield (puzzle,)


def eased_positions(technique, rng):
    """For a rare technique: a practice position, less the marks that only something harder would erase."""
    level = LEVELS.index(technique.level)
    while True:
        puzzle, board = finish(practice_position(technique.id, rng))
        marks = list(board.candidates)
        while True:
            game = ClassicGame(puzzle)
            game.write(dict(enumerate(zip(board.cells, marks, strict=True))))
            setting = (towers.write(puzzle), *game.moves)
            step = next((step for step in hints(*setting) if LEVELS.index(step.level) > level), None)
            if not step:
                break
            for row, column, symbol in step.remove:
                marks[row * game.size + column] &= ~bit(symbol)
            for row, column, symbol in step.place:
                marks[row * game.size + column] = bit(symbol)
        yield setting


def needing(technique):
    rng, kept = Rng(technique.id), puzzles.NEEDING.get(technique.id)
    settings = chain([kept] if kept else [], fresh_puzzles(technique), eased_positions(technique, rng))
    return next(setting for setting in settings if needs(technique.id, setting))


def whole(slug):
    size, level, rules = CHAPTER_ENDS[slug]
    if slug in puzzles.WHOLE and ends_chapter(slug, puzzles.WHOLE[slug]):
        return puzzles.WHOLE[slug]
    made = pysky.generate(size, level=level, rules=rules, seed=slug)
    return towers.write(eased_for_no_marks(made) if slug == "easy-5" else made)


def literal(text):
    """In pieces that fit a line."""
    return (
        "(" + " ".join(repr(text[start : start + 100]) for start in range(0, len(text), 100)) + ")"
        if len(text) > 100
        else repr(text)
    )


if __name__ == "__main__":
    settings = "".join(f"{t.id!r}: ({', '.join(map(literal, needing(t)))},)," for t in LADDER)
    ends = {slug: whole(slug) for slug in CHAPTER_ENDS}
    source = f'''"""{puzzles.__doc__}"""

# By technique: a puzzle that needs it and nothing harder, and for a rare one the position to start from.
NEEDING: dict[str, tuple[str, ...]] = {{{settings}}}

# The puzzles that end the chapters.
WHOLE: dict[str, str] = {ends}
'''
    Path(puzzles.__file__).write_text(source, encoding="utf-8")
    subprocess.run([sys.executable, "-m", "ruff", "format", puzzles.__file__], check=True)
