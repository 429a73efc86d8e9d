"""Whether what a player has jotted down shows a step already. It only spares them a hint, and proves nothing."""

from pysky.logic.board import Fact, PencilBoard
from pysky.logic.hints import next_hint
from pysky.logic.step import Hint, Step
from pysky.masks import Mask, bit
from pysky.play.classic import ClassicGame
from pysky.work import Work


def next_unjotted(game: ClassicGame) -> Work[tuple[list[Mask], Hint]]:
    """The first hint that is news to the player, and the candidates that the steps before it leave."""
    candidates = list(game.candidates)
    while True:
        hint = yield from next_hint(game.puzzle, game.cells, candidates)
        if not (hint.step and hint.changes and is_jotted(game, hint.step)):
            return candidates, hint
        for cell, (_, mask) in hint.changes.items():
            candidates[cell] = mask


def is_jotted(game: ClassicGame, step: Step) -> bool:
    """A tower is never only jotted. An erasure is, as a cell's own list or as the places of a height in a unit."""
    if step.place:
        return False
    before = step.question.board
    after = PencilBoard.of(game.puzzle, game.cells, before.candidates)
    after.learn_all(step.facts)
    return all(_is_listed_without(game, fact) or _is_noted_elsewhere(game, fact, after) for fact in step.facts)


def _is_listed_without(game: ClassicGame, erasure: Fact) -> bool:
    """A single mark is no list: it says only that a height may stand there."""
    content = game.position.contents[erasure.cell]
    return content.jotted and content.marks.bit_count() > 1 and not content.marks & bit(erasure.symbol)


def _is_noted_elsewhere(game: ClassicGame, erasure: Fact, after: PencilBoard) -> bool:
    """Whether some unit has the symbol jotted in just the cells that the step leaves it."""
    layout, contents, own = game.layout, game.position.contents, bit(erasure.symbol)
    noted = [bool((content.notes | content.marks * content.jotted) & own) for content in contents]
    units = (layout.units[unit].cells for unit in layout.units_of[erasure.cell])
    return any(all(noted[cell] == bool(after.masks[cell] & own) for cell in cells) for cells in units)
