"""A what-if in a few sentences, told by its key links."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from pysky.logic.board import Fact, PencilBoard
from pysky.logic.gathering import Gathered
from pysky.logic.phrases import a_tower, cells_named, claimed, clauses, spelled, the_towers
from pysky.logic.scene import Scene
from pysky.logic.step import Step
from pysky.logic.tactic import Scope
from pysky.logic.techniques.latin import LastHeight, LastPlace
from pysky.masks import bit, settled_symbol
from pysky.names import cell_name

_ALWAYS_TOLD = 3  # links
_MOST_BARRED = 3  # cells worth naming


def summary(
    board: PencilBoard, inner: PencilBoard, links: Sequence[Gathered], end: Step, room: int
) -> tuple[str, list[int]]:
    """What follows a supposition, in the fullest telling that fits so many words; and which links that tells.

    `inner` is the board as the links leave it.
    """
    leaves = _left_alone(board, inner, end)
    ending = end.text[0].lower() + end.text[1:]
    # The links matter more than the side reasons of a last sentence, which its own link still gives.
    bare_ending = re.sub(r", since [^.]*\.$", ".", ending)
    for (told, with_reasons), last in product(_tellings(links, end), (ending, bare_ending)):
        gists = [_gist(board, links[index], with_reason=with_reasons) for index in told]
        if len(told) == len(links):
            text = f"Then {clauses(gists)}.{leaves} But now {last}" if told else f"Then {last}"
        else:
            text = f"In {spelled(len(links), 'step')}, it follows that {clauses(gists)}.{leaves} But now {last}"
        if len(text.split()) <= room:
            break
    return text, told


def _left_alone(board: PencilBoard, inner: PencilBoard, end: Step) -> str:
    """The cells of the contradiction that the links have brought down to one candidate, with no word of it."""
    left = [
        f"only {a_tower(symbol)} for {cell_name(board.layout.size, cell)}"
        for cell in end.cells
        if not inner.cells[cell]
        and inner.masks[cell] != board.masks[cell]
        and (symbol := settled_symbol(inner.masks[cell]))
    ]
    return f" That leaves {clauses(left)}." if left else ""


def first_effect(board: PencilBoard, supposed: Fact, links: Sequence[Gathered]) -> str:
    """Where the supposed symbol is kept out of, for the links that rest on that and do not show its cell."""
    made = [one for link in links for one in (*link.deductions, link.goal if link.places else None) if one]
    elsewhere = [one for one in made if one.tactic and supposed.cell not in one.focus.cells]

    def is_needed(removal: Fact) -> bool:
        return any(not one.without([removal]).stands for one in elsewhere if removal.cell in one.focus.cells)

    peers = [peer for peer in board.layout.peers[supposed.cell] if board.masks[peer] & bit(supposed.symbol)]
    barred = [peer for peer in peers if is_needed(Fact(peer, supposed.symbol, placed=False))]
    if not 0 < len(barred) <= _MOST_BARRED:
        return ""
    return f" That keeps {a_tower(supposed.symbol)} out of {cells_named(board.layout.size, barred)}."


def _tellings(links: Sequence[Gathered], end: Step) -> Iterator[tuple[list[int], bool]]:
    """Every link, with reasons and without; then just the last, and those that place what the contradiction names."""
    every = list(range(len(links)))
    yield every, True
    if len(links) <= _ALWAYS_TOLD:
        return
    yield every, False
    placing = [i for i in every if any(fact.placed and fact.cell in end.cells for fact in links[i].concluded)]
    yield sorted({*placing, *every[-1:]}), False
    yield placing or every[-1:], False


def _gist(board: PencilBoard, group: Gathered, *, with_reason: bool) -> str:
    first, claim = group.deductions[0], claimed(board.layout, group.concluded)
    single = group.goal if group.places else first
    if single and isinstance(single.tactic, LastPlace) and len(single.facts) == 1:
        scene = Scene(board, single.focus, single.facts)
        claim = f"{the_towers(single.facts[0].symbol)} of {scene.unit} must go in {scene.named(scene.targets[0][0])}"
    elif single and isinstance(single.tactic, LastHeight):
        claim = claim.replace(" is ", " can only be ")
    if not with_reason or isinstance(first.tactic, LastHeight | LastPlace):
        return claim
    if first.tactic and first.tactic.scope is Scope.CLUE and len(group.deductions) == 1:
        return f"{claim} (for {Scene(board, first.focus, ()).clue})"
    return f"{claim} ({group.technique.name})"
