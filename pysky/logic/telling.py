"""Putting deductions into words, each on the board as the steps before it left it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pysky.logic.board import Fact, PencilBoard, facts_of
from pysky.logic.gathering import Gathered, gathered
from pysky.logic.ladder import WHAT_IF
from pysky.logic.phrases import a_tower, claimed, the_towers
from pysky.logic.scans import scan_words
from pysky.logic.scene import Scene, Words
from pysky.logic.step import SUPPOSE, Snapshot, Step, Triple
from pysky.logic.summary import first_effect, summary
from pysky.logic.tactic import Scope, Technique
from pysky.logic.techniques.latin import LastHeight, where_can
from pysky.logic.trail import Deduction
from pysky.masks import symbols_in
from pysky.names import cell_name, symbol_name
from pysky.puzzle import Puzzle
from pysky.work import Work

MOST_WORDS = 75  # beyond which a step leaves out side reasons


def tell(board: PencilBoard, deductions: Sequence[Deduction]) -> Work[list[Step]]:
    """The steps for these deductions, which the board learns as they are told."""
    steps = []
    for group in gathered(deductions):
        steps.append((yield from tell_step(board, group)))
    return steps


def tell_step(board: PencilBoard, group: Gathered, *, nested: bool = False) -> Work[Step]:
    first, goal = group.deductions[0], group.goal
    conclusion = _conclusion(board, group, nested)
    room = MOST_WORDS - len(conclusion.split())
    if first.tactic is None:
        words = yield from _what_if_words(board, first, nested, room)
    else:
        words = _words(board, group, room)
    if goal and _bears_on_goal(group):
        words = words._replace(where=f"{_question(board, goal)} {words.where}")
    facts = [*group.facts, *(goal.facts if goal and group.places else ())]
    board.learn_all(facts)
    yield None
    return _step(board.layout.size, group.technique, words, conclusion, facts)


def _words(board: PencilBoard, group: Gathered, room: int) -> Words:
    """The fullest telling that fits."""
    for brevity in range(4):
        if group.goal and group.is_scan:
            words = scan_words(board, group.deductions, group.goal, places=group.places, brevity=brevity)
        else:
            words = group.deductions[0].words(board, brevity=brevity)
        if len(words.why.split()) <= room:
            break
    return words


def _conclusion(board: PencilBoard, group: Gathered, nested: bool) -> str:
    tactic, facts = group.deductions[0].tactic, group.facts
    if group.is_scan:
        return f"So {claimed(board.layout, group.concluded)}."
    if tactic and tactic.says_what_is_left and not nested:
        facts = _plainly(board, facts)
    own = f"So {claimed(board.layout, facts)}." if facts else ""
    return f"{own} {_what_is_left(board, group.goal, facts)}" if group.goal and group.places else own


def _plainly(board: PencilBoard, facts: Sequence[Fact]) -> tuple[Fact, ...]:
    """Placements, without the removals that they imply; and what is left of a cell, where that is less to say."""
    placed, after = board.copy(), board.copy()
    plain = [fact for fact in facts if fact.placed]
    placed.learn_all(plain)
    after.learn_all(facts)
    for cell in sorted({fact.cell for fact in facts if not placed.cells[fact.cell]}):
        lost, left = symbols_in(placed.masks[cell] & ~after.masks[cell]), symbols_in(after.masks[cell])
        is_less = 1 < len(left) <= max(len(lost), 2) and bool(lost)
        plain += [Fact(cell, symbol, placed=is_less) for symbol in (left if is_less else lost)]
    return tuple(plain)


def _bears_on_goal(group: Gathered) -> bool:
    """The goal's question would mislead where the step looks elsewhere, or ends on other heights."""
    tactic = group.deductions[0].tactic
    if group.is_scan or (tactic and tactic.scope is Scope.BOARD):
        return False
    return group.places or not (tactic and tactic.says_what_is_left and group.seeks_place)


def _question(board: PencilBoard, single: Deduction) -> str:
    if isinstance(single.tactic, LastHeight):
        return f"What can {cell_name(board.layout.size, single.facts[0].cell)} be?"
    return where_can(Scene(board, single.focus, ()), single.facts[0].symbol)


def _what_is_left(board: PencilBoard, single: Deduction, told: Sequence[Fact]) -> str:
    symbol, scene = single.facts[0].symbol, Scene(board, single.focus, single.facts)
    if isinstance(single.tactic, LastHeight):
        cell = single.facts[0].cell
        where = f" for {cell_name(scene.n, cell)}" * any(fact.cell != cell for fact in told)
        return f"That leaves {symbol_name(symbol)}{where}."
    cells, tower = scene.named(*dict(scene.targets)), the_towers(symbol) + "s" * (board.layout.quota(symbol) > 1)
    return f"That leaves only {cells} for {tower} of {scene.unit}."


def _step(n: int, technique: Technique, words: Words, conclusion: str, facts: Sequence[Fact]) -> Step:
    def triples(placed: bool) -> tuple[Triple, ...]:
        return tuple((fact.cell // n, fact.cell % n, fact.symbol) for fact in sorted(facts) if fact.placed == placed)

    return Step(
        technique.name,
        technique.level,
        f"{words.why} {conclusion}".strip(),
        words.where,
        triples(placed=True),
        triples(placed=False),
        tuple(sorted(set(words.cells))),
        tuple(sorted(set(words.clues))),
        words.orders,
        words.chain,
        conclusion=conclusion,
        skylines=words.skylines,
    )


def _what_if_words(board: PencilBoard, deduction: Deduction, nested: bool, room: int) -> Work[Words]:
    [(cell, symbol, _)] = deduction.facts
    n, supposed, inner = board.layout.size, Fact(cell, symbol, placed=True), board.copy()
    inner.learn(supposed)
    supposition = claimed(board.layout, [supposed])
    opening = f"Suppose that {supposition}."
    where = f"Try {a_tower(symbol)} in {cell_name(n, cell)}, and follow what it forces."
    start = _step(n, WHAT_IF._replace(name=SUPPOSE), Words(opening, where), "", [supposed])
    chain, groups, own = [_as_link(start, board, inner)], gathered(deduction.chain), []
    for group in groups:
        step = yield from tell_step(inner, group, nested=True)
        chain += [_deeper(link, chain[-1].supposed) for link in step.chain]  # chains are flat
        own.append(len(chain))
        chain.append(_as_link(replace(step, chain=()), board, inner))
    end = chain[-1]
    if nested:
        why, told = f"Supposing that {supposition} has led to a contradiction.", list[int]()
    else:
        opening += first_effect(board, supposed, groups)
        follows, told = summary(board, inner, groups[:-1], end, room - len(opening.split()))
        why = f"{opening} {follows}"
    for index in (0, *(own[link] for link in told), -1):
        chain[index] = replace(chain[index], key=True)
    return Words(why, where, end.cells, end.clues, chain=tuple(chain), skylines=end.skylines)


def _as_link(step: Step, outside: PencilBoard, inside: PencilBoard) -> Step:
    supposed = tuple(cell for cell, symbol in enumerate(inside.cells) if symbol != outside.cells[cell])
    return _deeper(step, supposed)


def _deeper(step: Step, supposed: tuple[int, ...]) -> Step:
    """A step, as it stands inside a supposition that has filled these cells."""
    skylines = tuple(
        replace(line, lots=tuple(replace(lot, supposed=lot.supposed or lot.cell in supposed) for lot in line.lots))
        for line in step.skylines
    )
    supposed = tuple(sorted({*supposed, *step.supposed}))
    return replace(step, depth=step.depth + 1, supposed=supposed, skylines=skylines, key=False)


def positions(puzzle: Puzzle, steps: Iterable[Step], start: Snapshot | None = None) -> list[Snapshot]:
    """The board before each step of a walkthrough or a chain, and after the last; from the givens or from `start`."""
    # A board for each depth. A supposition copies the one below it, which is still there when the chain ends.
    boards = [PencilBoard.of(puzzle, start.cells, start.candidates) if start else PencilBoard.of(puzzle)]
    before = []
    for step in steps:
        del boards[step.depth + 1 :]
        if step.depth == len(boards):
            boards.append(boards[-1].copy())
        before.append(boards[-1].snapshot())
        boards[-1].learn_all(facts_of(step, puzzle.size))
    return [*before, boards[-1].snapshot()]
