"""Everything that the page can ask for. Each operation is a function of its arguments, and so can be asked again."""

from collections.abc import Callable, Generator

from pysky.bridge import (
    classic,
    copying,
    games,
    making,
    pasting,
    printing,
    proof,
    records,
    texts,
    walkthrough,
    workshop,
)
from pysky.errors import PuzzleError, shown
from pysky.play.fields import Fields
from pysky.work import Work

OPERATIONS: dict[str, Callable[[Fields], object]] = {
    "catalogue": making.catalogue,
    "classic.act": classic.act,
    "grade": walkthrough.grade,
    "link.read": texts.read_link,
    "link.write": texts.write_link,
    "make": making.make,
    "make.daily": making.daily,
    "practice": making.practice,
    "print.draw": printing.draw,
    "print.svg": printing.svg,
    "proof.act": proof.act,
    "queue.link": texts.link_queue,
    "queue.read": texts.inspect_queue,
    "queue.sift": texts.sift_for_queue,
    "queue.take": texts.take_from_queue,
    "records": records.update,
    "save.preview": games.preview,
    "save.verify": games.verify,
    "solvability": games.solvability,
    "text.decode": texts.decode,
    "text.write": texts.write,
    "workshop.check": workshop.check,
    "workshop.clash": workshop.clash,
    "workshop.copy": copying.forms,
    "workshop.differ": workshop.differ,
    "workshop.edit": workshop.edit,
    "workshop.grade": workshop.grade,
    "workshop.minimise": workshop.minimise,
    "workshop.paste": pasting.paste,
    "workshop.rivals": workshop.rivals,
    "workshop.solve": workshop.solve,
    "workshop.spare": workshop.spare,
    "workshop.step": walkthrough.step,
    "workshop.unique": workshop.make_unique,
    "workshop.verdict": workshop.verdict,
}


def run(name: str, args: object) -> Work[object]:
    if name not in OPERATIONS:
        raise PuzzleError(f"there is no operation {shown(name)}")
    result = OPERATIONS[name](Fields(args, "the arguments"))
    return (yield from result) if isinstance(result, Generator) else result
