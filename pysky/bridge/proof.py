"""A Proof game's actions and view.

The board and the keys are Classic's, and so are the actions. Here "place" is an insert, "tick" checks a clue, and
"check" checks them all. One that has no meaning in Proof, such as a pencil mark, does nothing.
"""

from pysky.bridge import games
from pysky.bridge.boards import Tone, board_view, problem_spots
from pysky.bridge.classic import ClassicAction
from pysky.bridge.games import Advance, GameView, Remarks, left_to_do, typed_height
from pysky.messages import Height, Message, say, say_count
from pysky.names import cell_name, clue_name
from pysky.play.autoplay import play_out
from pysky.play.proof import ProofGame
from pysky.play.saves import Clock, Save, Seen, advance, inherit
from pysky.shapes import within
from pysky.work import Work


def act(save: Save, action: ClassicAction, clock: Clock, seen: list[Seen]) -> Work[Advance]:
    game = yield from games.take_game(ProofGame, save)
    inherit(game, save, seen)
    remarks = yield from games.or_refusal(perform(game, action))
    # A dead end or an ending says already why a move is refused.
    if game.finished or game.dead_end():
        remarks.pop("message", None)
    outcome = games.outcome_of(game, remarks, games.with_remark(view(game), remarks))
    return {**outcome, "patch": advance(save, game, clock, seen)}


def perform(game: ProofGame, action: ClassicAction) -> Work[Remarks]:
    if action["type"] not in ("look", "restart"):
        game.require_unfinished()
    match action["type"]:
        case "restart":
            game.restart()
        case "place" if action["cells"]:
            game.insert(action["cells"][0], typed_height(action["height"], game))
        case "tick":
            game.check(within(range(len(game.puzzle.clues)), action["clue"], "a clue"))
            return _said(game, say("{Clue} can still be met.", clue=clue_name(game.size, action["clue"])))
        case "check":
            before = len(game.moves)
            game.check_all()
            if not (checked := len(game.moves) - before):
                return _said(game, say("Nothing to check."))
            return _said(
                game,
                say_count("{count} clue checked: it can be met.", "{count} clues checked: all can be met.", checked),
            )
        case "undo":
            return _undo(game)
        case "solve":
            yield from play_out(game)
    return {}


def _undo(game: ProofGame) -> Remarks:
    cell, cells = game.position.inserted, game.position.cells
    game.undo()
    assert cell is not None
    height, name = Height(cells[cell]), cell_name(game.size, cell)
    if "strike" in game.moves[-1]:
        return _said(game, say("Struck {height} in {cell}.", height=height, cell=name))
    return _said(game, say("Took back {height} in {cell}.", height=height, cell=name))


def _said(game: ProofGame, message: Message) -> Remarks:
    """A dead end or an ending says more than the move that led to it."""
    return {} if game.finished or game.dead_end() else {"message": [message]}


def _status(game: ProofGame) -> tuple[list[Message], Tone]:
    unchecked, dead_end = len(game.position.unchecked), game.dead_end()
    if game.refuted:
        return [say("No solution (found by the solver).")], "good"
    if game.solved:
        return [say("Solved, with the solver’s help.") if game.helped else say("Solved.")], "good"
    if game.proved_impossible:
        return [say("Proved impossible, with the solver’s help.") if game.helped else say("Proved impossible.")], "good"
    if dead_end:
        return [say("Dead end."), dead_end.message, say("Undo is the only move.")], "bad"
    if not game.counts:
        return [say("Solve it, or prove that it has no solution.")], "plain"
    waiting = [say_count("{count} clue to check.", "{count} clues to check.", unchecked)] if unchecked else []
    return [left_to_do(game), *waiting], "plain"


def _disproof(game: ProofGame) -> Message | None:
    if game.refuted:
        return say("The proof is too long to play out.")
    dead_end = game.dead_end()
    return dead_end.message if dead_end and game.proved_impossible else None


def _counts(game: ProofGame) -> list[tuple[Message, int]]:
    # Translators: Counts of a player's moves in Proof. The depth is how many inserts stand on the board.
    names = {"insert": say("Inserts"), "check": say("Checks"), "undo": say("Undos")}
    counts = [(name, game.counts[move]) for move, name in names.items()]
    return counts if game.finished else [*counts, (say("Depth"), game.depth)]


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
    return {
        "board": board,
        "status": status,
        "tone": tone,
        "finished": game.finished,
        "disproof": _disproof(game),
        "live": not game.finished and not dead_end,
        "canUndo": not game.finished and game.depth > 0,
        "counts": _counts(game),
    }
