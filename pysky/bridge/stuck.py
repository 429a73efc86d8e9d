"""Help with a puzzle that the player has brought: whether the copy can be played, and what would mend it."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from pysky.bridge.boards import Tone
from pysky.bridge.drafts import Writing
from pysky.messages import Message, say
from pysky.names import cell_name, clue_name, heading
from pysky.play.classic import ClassicGame
from pysky.play.mistakes import solution_from
from pysky.problems import is_solution
from pysky.solver import some_solutions
from pysky.work import Work
from pysky.workshop import mending
from pysky.workshop.draft import read_draft


class CopyVerdict(TypedDict):
    verdict: Literal["empty", "none", "one", "several", "solved"]
    status: Sequence[Message]
    tone: Tone


class MendView(TypedDict):
    change: Writing
    name: Message  # of the spot
    old: int
    isUnique: bool  # whether it leaves exactly one solution


def verdict(draft: str) -> Work[CopyVerdict]:
    """It gives nothing away, and so does not say whether the entries are right."""
    copy = read_draft(draft)
    if not any(copy.puzzle.spots):
        return {"verdict": "empty", "status": [say("Type the clues around the board.")], "tone": "plain"}
    if is_solution(copy.puzzle, copy.cells):
        return {"verdict": "solved", "status": [say("Solved: it keeps every rule.")], "tone": "good"}
    found = yield from some_solutions(copy.puzzle, 2)
    if not found:
        return {"verdict": "none", "status": [say("No solution.")], "tone": "bad"}
    if len(found) > 1:
        status = [say("Several solutions."), say("Is a clue, a given or a rule missing?")]
        return {"verdict": "several", "status": status, "tone": "plain"}
    is_whole = copy.entries or copy.picture
    advice = say("Compare it with your puzzle.") if is_whole else say("Add your own entries, if you have any.")
    return {"verdict": "one", "status": [say("One solution."), advice], "tone": "good"}


def mends(draft: str, entering: bool = False) -> Work[list[MendView]]:
    """With `entering`, a given that has to go becomes the player's own entry, and that is the likeliest slip."""
    copy = read_draft(draft)
    n, area, views = copy.puzzle.size, copy.puzzle.layout.area, []
    for spot, value, solutions in (yield from mending.mends(copy)):
        old = copy.puzzle.spots[spot]
        change = Writing(type="write", spot=spot, value=value)
        if entering and spot < area and not value:
            change = Writing(type="enter", spot=spot, value=old)
        name = cell_name(n, spot) if spot < area else clue_name(n, spot - area)
        views.append(MendView(change=change, name=heading(name), old=old, isUnique=len(solutions) == 1))
    return sorted(views, key=lambda view: (not view["isUnique"], view["change"]["type"] != "enter"))


def moves(draft: str) -> Work[list[str]]:
    """The entries as the log of a Classic game. The wrong ones come last, so that taking them back loses no other."""
    copy = read_draft(draft)
    puzzle, game = copy.puzzle, ClassicGame(copy.puzzle)
    solution = (yield from solution_from(puzzle, copy.cells)) or (yield from solution_from(puzzle, puzzle.cells))
    for cell in sorted(copy.entries, key=lambda cell: bool(solution and solution[cell] != copy.entries[cell])):
        game.place([cell], copy.entries[cell])
    return game.moves
