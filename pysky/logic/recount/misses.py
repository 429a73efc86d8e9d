"""How a clue fails."""

from pysky.logic.recount.too_few import too_few
from pysky.logic.recount.too_many import too_many
from pysky.logic.recount.ways import sum_ways
from pysky.logic.scene import Scene
from pysky.logic.tally import Miss
from pysky.names import capitalised


def missed(scene: Scene) -> str:
    """How the near clue fails, in words that follow its name."""
    miss = scene.tally.miss(scene.near)
    assert miss is not None
    if miss is Miss.NO_WAY:
        return sum_ways(scene)[0]
    return too_many(scene) if miss is Miss.TOO_MANY else too_few(scene)


def miss_caption(scene: Scene, supposition: str = "") -> str:
    captions = {Miss.TOO_MANY: "too much shows", Miss.TOO_FEW: "too little can show", Miss.NO_WAY: "no sum fits"}
    miss = scene.tally.miss(scene.near)
    verdict = captions[miss] if miss else f"from {scene.clue}"
    return capitalised(f"{supposition}, {verdict}" if supposition else verdict)
