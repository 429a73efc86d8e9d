"""The Proof tab's actions and view."""

from pysky.bridge import games
from pysky.bridge.boards import View, board_view, clue_spots, problem_spots
from pysky.errors import PuzzleError, shown
from pysky.names import capitalised, cell_name, clue_name, counted
from pysky.play.autoplay import play_out
from pysky.play.fields import Fields
from pysky.play.proof import ProofGame
from pysky.play.saves import replay
from pysky.work import Work


def act(request: Fields) -> Work[View]:
    return games.act(ProofGame, request, _perform, _view)


def _perform(game: ProofGame, action: Fields) -> Work[View]:
    n, before = game.size, len(game.moves)
    if action.text("type") != "look":
        game.require_unfinished()
    match action.text("type"):
        case "look":
            pass
        case "insert":
            game.insert(action.number("cell", 0, n * n - 1), games.typed_height(action, game))
        case "check":
            game.check(action.number("clue", 0, 4 * n - 1))
            return _told(game, game.moves[-1])
        case "check-all":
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
            rehearsal = ProofGame(game.puzzle)
            yield from replay(rehearsal, game.moves)
            yield from play_out(rehearsal)
            game.helped = game.revealed = True
            return {"plan": rehearsal.moves[before:]}
        case "follow":
            return _follow(game, action.text("move"))
        case other:
            raise PuzzleError(f"{shown(other)} is not an action")
    return {}


def _follow(game: ProofGame, move: str) -> View:
    """One move of a plan."""
    if move.startswith("undo"):
        return _undo(game)
    game.record(move)
    return _told(game, move)


def _undo(game: ProofGame) -> View:
    cell, cells = game.position.inserted, game.position.cells
    game.undo()
    assert cell is not None
    entry = f"{cells[cell]} in {cell_name(game.size, cell)}"
    return {**_said(game, f"Struck {entry}." if "strike" in game.moves[-1] else f"Took back {entry}."), "spot": cell}


def _told(game: ProofGame, move: str) -> View:
    n = game.size
    match move.split():
        case ["insert", cell, height]:
            return {**_said(game, f"Inserted {height} in {cell_name(n, int(cell))}."), "spot": int(cell)}
        case ["check", clue, _]:
            text = f"{capitalised(clue_name(n, int(clue)))} can still be met."
            return {**_said(game, text), "spot": game.layout.clue_spot(int(clue))}
    return {}


def _said(game: ProofGame, text: str) -> View:
    """A dead end or an ending says more than the move that led to it."""
    return {} if game.finished or game.dead_end() else {"message": text}


def _status(game: ProofGame) -> tuple[str, str]:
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
    return f"{counted(position.cells.count(0), 'cell')} to fill{waiting}.", "plain"


def _view(game: ProofGame) -> View:
    layout, position, dead_end = game.layout, game.position, game.dead_end()
    broken = problem_spots(layout, [dead_end] if dead_end else [])
    unchecked = set(clue_spots(layout, position.unchecked)) - broken
    present = clue_spots(layout, (clue for clue, value in enumerate(game.puzzle.clues) if value))
    free = layout.free_masks(position.cells)
    board = board_view(
        game.puzzle,
        position.cells,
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
        "solved": game.solved,
        "live": not game.finished and not dead_end,
        "canUndo": not game.finished and game.depth > 0,
        "counts": {**counts, "depth": game.depth},
    }
