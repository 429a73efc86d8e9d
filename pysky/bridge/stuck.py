"""Help with a puzzle that the player has brought: whether the copy can be played, and what would mend it."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from pysky.bridge.boards import Tone
from pysky.bridge.drafts import Writing
from pysky.messages import Message, say, say_count
from pysky.names import cell_name, clue_name, heading
from pysky.play.classic import ClassicGame
from pysky.play.mistakes import solution_from
from pysky.problems import is_solution
from pysky.solver import some_solutions
from pysky.work import Work
from pysky.workshop import mending
from pysky.workshop.draft import Draft, read_draft


class MendView(TypedDict):
    change: Writing
    name: Message  # of the spot
    old: int
    isUnique: bool  # whether it leaves exactly one solution


class CopyVerdict(TypedDict):
    verdict: Literal["empty", "none", "one", "several", "solved"]
    status: Sequence[Message]
    tone: Tone
    flags: NotRequired[Mapping[str, Sequence[int]]]  # the clash, and the number that is likeliest to be wrong
    mend: NotRequired[MendView]  # the likeliest


def verdict(draft: str) -> Work[CopyVerdict]:
    """It gives nothing away, and so does not say whether the entries are right."""
    copy = read_draft(draft)
    if not any(copy.puzzle.spots):
        return {"verdict": "empty", "status": [say("Type the clues around the board.")], "tone": "plain"}
    if is_solution(copy.puzzle, copy.cells):
        return {"verdict": "solved", "status": [say("Solved: it keeps every rule.")], "tone": "good"}
    found = yield from some_solutions(copy.puzzle, 2)
    if not found:
        return (yield from _no_solution(copy))
    if len(found) > 1:
        status = [say("Several solutions."), say("Is a clue, a given or a rule missing?")]
        return {"verdict": "several", "status": status, "tone": "plain"}
    is_whole = copy.entries or copy.picture
    advice = say("Compare it with your puzzle.") if is_whole else say("Add your own entries, if you have any.")
    return {"verdict": "one", "status": [say("One solution."), advice], "tone": "good"}


def _no_solution(copy: Draft) -> Work[CopyVerdict]:
    clash = yield from mending.clash(copy.puzzle)
    cause = say_count("The boxed number cannot hold.", "The {count} boxed numbers cannot all hold.", len(clash))
    found = CopyVerdict(verdict="none", status=[say("No solution."), cause], tone="bad", flags={"clash": clash})
    if changes := (yield from _mends(copy, entering=True)):
        found["status"] = [say("No solution."), say("Is the ringed number right?")]
        found["flags"], found["mend"] = {"clash": clash, "suspect": [changes[0]["change"]["spot"]]}, changes[0]
    return found


def mends(draft: str, entering: bool = False) -> Work[list[MendView] | None]:
    """None where the puzzle has a solution.

    With `entering`, a given that has to go becomes the player's own entry, and that is the likeliest slip.
    """
    copy = read_draft(draft)
    return None if (yield from some_solutions(copy.puzzle, 1)) else (yield from _mends(copy, entering))


def _mends(copy: Draft, entering: bool) -> Work[list[MendView]]:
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
