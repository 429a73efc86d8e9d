"""The Proof tab's actions and view."""

from typing import Literal, TypedDict

from pysky.bridge import games
from pysky.bridge.boards import Tone, board_view, problem_spots
from pysky.bridge.games import GameView, Outcome, Remarks, left_to_do, typed_height
from pysky.names import capitalised, cell_name, clue_name, counted, symbol_name
from pysky.play.autoplay import plan, play_out
from pysky.play.proof import ProofGame
from pysky.play.saves import Save
from pysky.shapes import within
from pysky.work import Work


class ProofPress(TypedDict):
    type: Literal["look", "check-all", "undo", "solve", "plan"]


class Insert(TypedDict):
    type: Literal["insert"]
    cell: int
    height: int


class CheckClue(TypedDict):
    type: Literal["check"]
    clue: int


class Follow(TypedDict):
    type: Literal["follow"]
    move: str


ProofAction = ProofPress | Insert | CheckClue | Follow


def act(save: Save, action: ProofAction) -> Work[Outcome]:
    game = yield from games.take_game(ProofGame, save)
    remarks = yield from games.or_refusal(perform(game, action))
    return games.outcome_of(game, save, remarks, view(game))


def perform(game: ProofGame, action: ProofAction) -> Work[Remarks]:
    if action["type"] != "look":
        game.require_unfinished()
    match action["type"]:
        case "insert":
            game.insert(action["cell"], typed_height(action["height"], game))
        case "check":
            game.check(within(range(len(game.puzzle.clues)), action["clue"], "a clue"))
            return _last_move_told(game)
        case "check-all":
            before = len(game.moves)
            game.check_all()
            checked = len(game.moves) - before
            return _said(
                game, f"{counted(checked, 'clue')} checked: all can be met." if checked else "Nothing to check."
            )
        case "undo":
            return _undo(game)
        case "solve":
            yield from play_out(game)
        case "plan":
            moves = yield from plan(game)
            game.helped = game.revealed = True
            return {"plan": moves}
        case "follow":
            return _follow(game, action["move"])
    return {}


def _follow(game: ProofGame, move: str) -> Remarks:
    """One move of a plan."""
    if move.startswith("undo"):
        return _undo(game)
    game.record(move)
    return _last_move_told(game)


def _undo(game: ProofGame) -> Remarks:
    cell, cells = game.position.inserted, game.position.cells
    game.undo()
    assert cell is not None
    entry = f"{symbol_name(cells[cell])} in {cell_name(game.size, cell)}"
    return {**_said(game, f"Struck {entry}." if "strike" in game.moves[-1] else f"Took back {entry}."), "spot": cell}


def _last_move_told(game: ProofGame) -> Remarks:
    n = game.size
    match game.moves[-1].split():
        case ["insert", cell, _]:
            text = f"Inserted {symbol_name(game.cells[int(cell)])} in {cell_name(n, int(cell))}."
            return {**_said(game, text), "spot": int(cell)}
        case ["check", clue, _]:
            text = f"{capitalised(clue_name(n, int(clue)))} can still be met."
            return {**_said(game, text), "spot": game.layout.clue_spot(int(clue))}
    return {}


def _said(game: ProofGame, text: str) -> Remarks:
    """A dead end or an ending says more than the move that led to it."""
    return {} if game.finished or game.dead_end() else {"message": text}


def _status(game: ProofGame) -> tuple[str, Tone]:
    position, dead_end = game.position, game.dead_end()
    helped = ", with the solver’s help" if game.helped else ""
    if game.refuted:
        return "No solution (found by the solver). The proof is too long to play out.", "good"
    if game.solved:
        return f"Solved{helped}.", "good"
    if dead_end and game.proved_impossible:
        return f"Proved impossible{helped}. {dead_end}", "good"
    if dead_end:
        return f"Dead end. {dead_end} Undo is the only move.", "bad"
    waiting = f", {counted(len(position.unchecked), 'clue')} to check" if position.unchecked else ""
    return f"{left_to_do(game)}{waiting}.", "plain"


def view(game: ProofGame) -> GameView:
    layout, position, dead_end = game.layout, game.position, game.dead_end()
    broken = problem_spots(layout, [dead_end] if dead_end else [])
    unchecked = set(layout.spots(clues=position.unchecked)) - broken
    present = layout.spots(clues=(clue for clue, value in enumerate(game.puzzle.clues) if value))
    free = layout.free_masks(position.cells)
    board = board_view(
        game.puzzle,
        layout.with_parks(position.cells) if game.solved else position.cells,
        position.valid,
        struck=[mask & ~valid for mask, valid in zip(free, position.valid, strict=True)],
        broken=broken,
        unchecked=unchecked,
        green=set(present) - unchecked - broken,
    )
    status, tone = _status(game)
    counts = {"inserts": game.counts["insert"], "checks": game.counts["check"], "undos": game.counts["undo"]}
    return {
        "board": board,
        "status": status,
        "tone": tone,
        "finished": game.finished,
        "solved": game.solved,
        "live": not game.finished and not dead_end,
        "canUndo": not game.finished and game.depth > 0,
        "counts": {**counts, "depth": game.depth},
    }
