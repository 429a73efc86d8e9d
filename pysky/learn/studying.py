"""What a classic game shows of its player: the techniques that they needed a hint for, stalled on, or found."""

from pysky.layout import Cells
from pysky.learn.skills import Meeting, Miss, Position, source_of
from pysky.logic.board import Fact, PencilBoard
from pysky.logic.deduction_log import Deduction, DeductionLog
from pysky.logic.ladder import LADDER, LARGEST_SEARCHED, WHAT_IF
from pysky.logic.plan import plain_plan
from pysky.logic.step_grouping import grouped_steps
from pysky.masks import bit, settled_symbol, union
from pysky.play.classic import ClassicGame
from pysky.play.jottings import next_unjotted
from pysky.play.review import playthrough_of
from pysky.play.saves import Save, load
from pysky.solver import some_solutions
from pysky.work import Work, briefly

_SHORTEST_STALL = 60_000  # milliseconds
# A right move that takes more steps than this, or more slices of work to prove, was probably a guess.
_LONGEST_ARGUMENT = 4
_MAX_SLICES = 1000


def study(save: Save) -> Work[list[Meeting]]:
    """One meeting for each technique that came up. A miss outweighs a find in the same game."""
    puzzle = save["puzzle"]
    if save["mode"] != "classic" or puzzle.size > LARGEST_SEARCHED:
        return []
    solutions = yield from some_solutions(puzzle, 2)
    if len(solutions) != 1:
        return []
    played = yield from playthrough_of((yield from load(save)), save.get("times", []))
    stall = played.longest_stall()
    stalled_at = stall.moves if stall and stall.length >= _SHORTEST_STALL else None
    hints, doubts = set(save.get("hints", [])), set(save.get("doubts", []))
    # No find counts where the answer was known, or where there is no telling which moves had help.
    is_own_work = not (save.get("repeat") or save.get("revealed")) and bool(hints or doubts or not save.get("helped"))

    game, meetings = ClassicGame(puzzle, save.get("preset", 0)), dict[str, Meeting]()
    source, is_aided, made = source_of(puzzle, save["moves"][: game.preset]), False, set[Fact]()
    for count, move in enumerate([*played.won.moves, None]):
        board = PencilBoard.of(puzzle, game.cells, game.candidates)
        is_right = count >= game.preset and not game.finished and _allows(board, solutions[0])
        is_aided = is_aided or count in hints or count in doubts
        if is_right and (count in hints or count == stalled_at):
            miss = yield from _miss(game, "hinted" if count in hints else "stalled", source)
            meetings[miss["technique"]] = miss
        if move is None:
            break
        game.record(move)
        fact = _fact_made(board, game)
        if fact and fact not in made and (solutions[0][fact.cell] == fact.symbol) == fact.placed:
            made.add(fact)
            if is_right and is_own_work and not is_aided:
                for technique in (yield from briefly(_techniques_for(fact, board), _MAX_SLICES)) or ():
                    meetings.setdefault(technique, {"technique": technique, "source": source, "result": "found"})
        # Help reaches as far as the next tower.
        is_aided = is_aided and game.cells.count(0) >= board.cells.count(0)
        yield None
    return list(meetings.values())


def _allows(board: PencilBoard, solution: Cells) -> bool:
    return all(mask & bit(symbol) for mask, symbol in zip(board.masks, solution, strict=True))


def _miss(game: ClassicGame, result: Miss, source: str) -> Work[Meeting]:
    """A hint tells the first step towards the next tower. A stall is put down to the hardest."""
    candidates, _ = yield from next_unjotted(game)
    puzzle, board = game.puzzle, PencilBoard.of(game.puzzle, game.cells, candidates)
    log = DeductionLog(board.copy(), solvable=True)
    groups = grouped_steps((yield from plain_plan(log)))
    technique, then = WHAT_IF, log.board
    if groups:
        group = groups[0] if result == "hinted" else max(groups, key=lambda group: LADDER.index(group.technique))
        technique, then = group.technique, board.copy()
        then.learn_all(fact for earlier in groups[: groups.index(group)] for fact in earlier.facts)
    setting = ClassicGame(puzzle)
    setting.write({cell: (symbol, then.masks[cell]) for cell, symbol in enumerate(then.cells)})
    position = Position(puzzle=puzzle, move=setting.moves[0])
    return {"technique": technique.id, "source": source, "result": result, "position": position}


def _fact_made(before: PencilBoard, game: ClassicGame) -> Fact | None:
    """What the last move claims, if it was made by hand: it builds one tower, or erases the marks of one symbol."""
    built = [(cell, symbol) for cell, symbol in enumerate(game.cells) if symbol != before.cells[cell]]
    if built:
        return Fact(*built[0], placed=True) if len(built) == 1 and built[0][1] else None
    after = PencilBoard.of(game.puzzle, game.cells, game.candidates)
    erased = {cell: lost for cell, mask in enumerate(after.masks) if (lost := before.masks[cell] & ~mask)}
    symbol = settled_symbol(union(erased.values()))
    return Fact(min(erased), symbol, placed=False) if symbol else None


def _techniques_for(fact: Fact, board: PencilBoard) -> Work[list[str]]:
    """Those of the easiest argument for a fact, if it is a short one."""
    log = DeductionLog(board.copy(), solvable=True)

    def settles(deduction: Deduction) -> bool:
        return fact in deduction.facts or not log.board.masks[fact.cell] & bit(fact.symbol)

    goals = [goal for goal in (yield from log.climb(settles)) if fact in goal.facts]
    groups = grouped_steps((yield from log.easiest(goals)).steps) if goals else []
    return [group.technique.id for group in groups] if len(groups) <= _LONGEST_ARGUMENT else []
