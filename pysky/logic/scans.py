"""A scan in words: where one height can go in one unit, with every clue that bars it."""

from collections.abc import Sequence
from itertools import groupby

from pysky.logic.board import PencilBoard
from pysky.logic.phrases import agreeing, clauses, spelled
from pysky.logic.scene import Scene, Words
from pysky.logic.techniques.clues import NeverSecond, only_taller_show, towers_needed
from pysky.logic.techniques.latin import places_gone, where_can
from pysky.logic.trail import Deduction
from pysky.names import capitalised, listed

_SIDES = ("above", "below", "on the left", "on the right")


def _cells(unit: Scene, scenes: Sequence[Scene]) -> tuple[str, str]:
    """The cells that some clues bar, and the verb for them."""
    ats = sorted({unit.focus.cells.index(fact.cell) for scene in scenes for fact in scene.facts})
    return unit.named(*ats), agreeing(ats, "is", "are")


def _side(scene: Scene) -> str:
    return _SIDES[scene.focus.near // scene.n]


def _too_near(unit: Scene, scenes: Sequence[Scene], height: int, *, alone: bool) -> str:
    """Each cell stands beside the clue that bars it."""
    opening = only_taller_show(unit.layout, height)
    if alone:
        needs = spelled(towers_needed(unit.layout, scenes[0].near, height), "tower")
        barred = f"That rules out {_cells(unit, scenes)[0]}."
        return f"{opening}, so {scenes[0].clue} needs {needs} in front of the {height}. {barred}"
    return f"{opening}, so {_beside_clues(unit, scenes, 'too near')}."


def _beside_clues(unit: Scene, scenes: Sequence[Scene], relation: str) -> str:
    parts: list[str] = []
    for side, alike in groupby(sorted(scenes, key=lambda scene: scene.focus.near), _side):
        some = list(alike)
        values = [scene.near for scene in some]
        cells, verb = _cells(unit, some)
        clues = f"{agreeing(some, 'clue', 'clues')} {listed(values if len(set(values)) > 1 else values[:1])}"
        parts.append(f"{cells}{'' if parts else f' {verb}'} {relation} the {clues} {side}")
    return clauses(parts)


def scan_words(
    board: PencilBoard, glances: Sequence[Deduction], goal: Deduction, *, places: bool, brevity: int
) -> Words:
    unit, height = Scene(board, goal.focus, goal.facts), goal.facts[0].symbol
    scenes = [Scene(board, glance.focus, glance.facts) for glance in glances]
    second = [scene for scene, glance in zip(scenes, glances, strict=True) if isinstance(glance.tactic, NeverSecond)]
    sentences = [where_can(unit, height)]
    if too_near := [scene for scene in scenes if scene not in second]:
        sentences.append(_too_near(unit, too_near, height, alone=len(scenes) == 1))
    if second:
        third = f", which would then see the first tower, the {height} and the {height + 1}" * (brevity < 2)
        sentences.append(f"{capitalised(_beside_clues(unit, second, 'second from'))}{third}.")
    reasons, evidence = places_gone(unit, height) if places else ([], [])
    if reasons and not brevity:
        sentences.append(f"{capitalised(clauses(reasons))}.")
    skylines = tuple(skyline for glance in glances for skyline in glance.words(board).skylines)
    return Words(" ".join(sentences), sentences[0], evidence, [one.focus.near for one in glances], skylines=skylines)
