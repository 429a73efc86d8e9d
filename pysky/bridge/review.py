"""The review of a finished game."""

from collections.abc import Sequence
from typing import TypedDict

from pysky.bridge import walkthrough
from pysky.bridge.boards import BoardView, board_view
from pysky.bridge.coaching import reasoning_of
from pysky.bridge.frames import Reasoning
from pysky.errors import PuzzleError
from pysky.logic.explaining import explain
from pysky.messages import Message, say, say_count
from pysky.names import duration
from pysky.play import advice
from pysky.play.game import Game
from pysky.play.proof import ProofGame
from pysky.play.review import Playthrough, Stall, playthrough_of, position_after
from pysky.play.saves import Save, load
from pysky.work import Work

# A shorter wait, in milliseconds, is only the way to the next cell.
_SHORTEST_STALL = 2000
_PACE_POINTS = 60


class Pace(TypedDict):
    """How the towers went up, with times and towers both as shares of the whole."""

    points: Sequence[tuple[float, float]]
    stall: tuple[float, float]


class Lookback(TypedDict):
    """The moment that a review goes back to: the longest stall, or else the puzzle's hardest step."""

    heading: Message | None
    story: Message | None
    board: BoardView
    reasoning: Reasoning


class ReviewView(Lookback):
    time: str
    summary: Message
    pace: Pace | None


def review(save: Save) -> Work[ReviewView]:
    game = yield from load(save)
    played = yield from playthrough_of(game, save.get("times", []))
    won, stall = played.won, played.longest_stall()
    if not won.finished:
        raise PuzzleError("that game is not finished")
    elapsed = played.times.get(len(won.moves), save["elapsed"])
    if stall and stall.length >= _SHORTEST_STALL:
        lookback, pace = (yield from _at_stall(played, stall)), _pace(played, stall, max(elapsed, stall.length))
    else:
        story = say("You were never stuck.") if stall else say("This game has no times to show where you were stuck.")
        lookback, pace = (yield from _at_hardest_step(won, None if save.get("revealed") else story)), None
    if isinstance(won, ProofGame) and not lookback["reasoning"]["lesson"]:
        lookback["reasoning"] = {**lookback["reasoning"], "lesson": "proof" if won.solved else "impossible"}
    return {**lookback, "time": duration(elapsed), "summary": _summary(save, won), "pace": pace}


def _summary(save: Save, won: Game) -> Message:
    if save.get("revealed"):
        return say("The solver gave the answer.")
    if isinstance(won, ProofGame):
        inserts, checks, undos = (won.counts[move] for move in ("insert", "check", "undo"))
        return say("Inserts: {inserts}. Checks: {checks}. Undos: {undos}.", inserts=inserts, checks=checks, undos=undos)
    moves = len(won.moves) - won.preset
    if save.get("helped"):
        return say_count("With help, in {count} move.", "With help, in {count} moves.", moves)
    return say_count("Without help, in {count} move.", "Without help, in {count} moves.", moves)


def _at_stall(played: Playthrough, stall: Stall) -> Work[Lookback]:
    then = yield from position_after(played.won, stall.moves)
    story = say_count(
        "You were stuck longest from {start} to {end}, with {count} tower to go.",
        "You were stuck longest from {start} to {end}, with {count} towers to go.",
        then.layout.towers_left(then.cells),
        start=duration(stall.start),
        end=duration(stall.end),
    )
    board = board_view(then.puzzle, then.cells, then.position.marks)
    if then.finished:
        story = say(
            "Your longest wait was {time}, with every tower built and only clues left to check.",
            time=duration(stall.length),
        )
        reasoning = Reasoning(title=say("Review"), lesson=None, beats=[{"says": story, "overlay": {}}])
        return {"heading": None, "story": None, "board": board, "reasoning": reasoning}
    # The game is over, so there is no need to say only where a mistake is, and nothing to put right.
    told = (yield from advice.hint(then))._replace(nudge=None)
    reasoning = reasoning_of(then, told)
    heading, lesson = say("What would have helped: {title}", title=reasoning["title"]), reasoning.get("lesson")
    if told.cells and isinstance(played.won, ProofGame):
        heading = say("You were searching under a wrong guess")
    elif told.cells:
        heading = say("You were stuck on a mistake")
        # No technique refutes a repeated height or a missing mark, but a lesson practises each.
        lesson = lesson or ("last-height" if then.cells[told.cells[0]] else "marks")
    return {"heading": heading, "story": story, "board": board, "reasoning": {**reasoning, "lesson": lesson}}


def _at_hardest_step(won: Game, story: Message | None) -> Work[Lookback]:
    explanation = yield from explain(won.puzzle)
    steps = explanation.steps
    index = next((index for index, step in enumerate(steps) if step.id == explanation.hardest), len(steps))
    reasoning = yield from walkthrough.step(won.puzzle, index)
    return {
        "heading": say("The puzzle’s hardest step: {title}", title=reasoning["title"]) if index < len(steps) else None,
        "story": story,
        "board": board_view(won.puzzle, won.puzzle.cells),
        "reasoning": reasoning,
    }


def _pace(played: Playthrough, stall: Stall, elapsed: int) -> Pace:
    given, built = played.right[0], max(played.right[-1] - played.right[0], 1)
    timed = sorted(played.times)
    changes = [moves for moves in timed if played.right[moves] != played.right[moves - 1] or moves == timed[0]]
    shown = sorted({*changes[:: len(changes) // _PACE_POINTS + 1], timed[-1]})
    points = [(played.times[moves] / elapsed, (played.right[moves] - given) / built) for moves in shown]
    return {"points": points, "stall": (stall.start / elapsed, stall.end / elapsed)}
