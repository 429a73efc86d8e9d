"""A scan in words: where one height can go in one unit, with every clue that bars it."""

from collections.abc import Sequence

from pysky.logic.board import PencilBoard
from pysky.logic.phrases import a_tower, agreeing, any_of, clauses, spelled
from pysky.logic.scene import Scene, Words
from pysky.logic.techniques.clues import NeverSecond, only_taller_show, towers_needed
from pysky.logic.techniques.latin import places_gone, where_can
from pysky.logic.trail import Deduction
from pysky.names import capitalised, listed

_SIDES = ("above", "below", "on the left", "on the right")


def _too_near(scenes: Sequence[Scene], height: int, *, alone: bool) -> str:
    layout, by_count = scenes[0].layout, dict[int, list[int]]()
    for value in sorted({scene.near for scene in scenes}):
        by_count.setdefault(towers_needed(layout, value, height), []).append(value)
    (count, values), *others = by_count.items()
    clue = scenes[0].clue if alone else f"a clue {any_of(values)}"
    more = [f"{a_tower(*values)} needs {spelled(count)}" for count, values in others]
    needs = clauses([f"{clue} needs {spelled(count, 'tower')} in front of the {height}", *more])
    return f"{only_taller_show(layout, height, 'it')}, so {needs}."


def _barred(unit: Scene, scenes: Sequence[Scene]) -> str:
    """The cells that the clues bar, side by side of the board."""
    by_side: dict[str, list[Scene]] = {}
    for scene in sorted(scenes, key=lambda scene: scene.focus.near):
        by_side.setdefault(_SIDES[scene.focus.near // scene.n], []).append(scene)
    parts = []
    for side, some in by_side.items():
        cells = unit.named(*(unit.focus.cells.index(fact.cell) for scene in some for fact in scene.facts))
        parts.append(f"{cells} ({agreeing(some, 'clue', 'clues')} {side})" if len(scenes) > 1 else cells)
    return listed(parts)


def scan_words(
    board: PencilBoard, glances: Sequence[Deduction], goal: Deduction, *, places: bool, brevity: int
) -> Words:
    unit, height, alone = Scene(board, goal.focus, goal.facts), goal.facts[0].symbol, len(glances) == 1
    scenes = [Scene(board, glance.focus, glance.facts) for glance in glances]
    second = [scene for scene, glance in zip(scenes, glances, strict=True) if isinstance(glance.tactic, NeverSecond)]
    sentences = [where_can(unit, height)]
    if too_near := [scene for scene in scenes if scene not in second]:
        sentences.append(_too_near(too_near, height, alone=alone))
    if second:
        clue = second[0].clue if alone else "a clue 2"
        between = f" with the first tower and the {height + 1}"
        sentences.append(f"Second from {clue}, it would make three{'' if brevity > 1 else between}.")
    sentences.append(f"That rules out {_barred(unit, scenes)}.")
    reasons, evidence = places_gone(unit, height) if places else ([], [])
    if reasons and not brevity:
        sentences.append(f"{capitalised(clauses(reasons))}.")
    skylines = tuple(skyline for glance in glances for skyline in glance.words(board).skylines)
    return Words(" ".join(sentences), sentences[0], evidence, [one.focus.near for one in glances], skylines=skylines)
