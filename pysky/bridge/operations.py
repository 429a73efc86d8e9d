"""Everything that the page can ask for. Each operation is a function of its arguments, and so can be asked again.

Its annotations are the one declaration of its request and its result: requests are checked against them, and the
page's types are made from them.
"""

from collections.abc import Callable, Generator
from importlib import import_module

from pysky.errors import PuzzleError, shown
from pysky.shapes import read_fields
from pysky.work import Work

# Each is imported when it is first asked for, so that Python answers the first call sooner.
OPERATIONS = {
    "catalogue": "bridge.making.catalogue",
    "classic.act": "bridge.classic.act",
    "daily.draw": "bridge.daily.draw",
    "daily.page": "bridge.daily.page",
    "grade": "bridge.walkthrough.grade",
    "learn.act": "bridge.learning.act",
    "learn.begin": "bridge.learning.begin",
    "learn.course": "bridge.learning.course",
    "link.read": "bridge.texts.read_link",
    "link.write": "bridge.texts.write_link",
    "make": "bridge.making.make",
    "offer": "bridge.choosing.offer",
    "print.draw": "bridge.printing.draw",
    "print.links": "bridge.printing.links",
    "print.pack": "bridge.printing.pack",
    "print.svg": "bridge.printing.svg",
    "proof.act": "bridge.proof.act",
    "queue.link": "bridge.texts.link_queue",
    "queue.read": "bridge.texts.inspect_queue",
    "queue.sift": "bridge.texts.sift_for_queue",
    "queue.take": "bridge.texts.take_from_queue",
    "records": "bridge.records.update",
    "review": "bridge.review.review",
    "save.preview": "bridge.saved.preview",
    "save.verify": "bridge.saved.verify",
    "solutions.count": "bridge.saved.count_solutions",
    "text.decode": "bridge.texts.decode",
    "text.write": "bridge.texts.write",
    "walkthrough.moves": "bridge.walkthrough.moves_to",
    "walkthrough.outline": "bridge.walkthrough.outline",
    "walkthrough.step": "bridge.walkthrough.step",
    "workshop.check": "bridge.workshop.check",
    "workshop.clash": "bridge.workshop.clash",
    "workshop.copy": "bridge.copying.forms",
    "workshop.credit": "bridge.drafts.set_credit",
    "workshop.edit": "bridge.drafts.edit",
    "workshop.grade": "bridge.workshop.grade",
    "workshop.minimise": "bridge.drafts.minimise",
    "workshop.paste": "bridge.pasting.paste",
    "workshop.possible": "bridge.workshop.possible",
    "workshop.reach": "bridge.workshop.reach",
    "workshop.rivals": "bridge.workshop.rivals",
    "workshop.rules": "bridge.drafts.set_rules",
    "workshop.solve": "bridge.workshop.solve",
    "workshop.spare": "bridge.workshop.spare",
    "workshop.take": "bridge.drafts.take_clues",
    "workshop.unique": "bridge.drafts.make_unique",
    "workshop.verdict": "bridge.workshop.verdict",
}


def operation(name: str) -> Callable[..., object]:
    if name not in OPERATIONS:
        raise PuzzleError(f"there is no operation {shown(name)}")
    module, _, function = OPERATIONS[name].rpartition(".")
    found: Callable[..., object] = getattr(import_module(f"pysky.{module}"), function)
    return found


def run(name: str, args: object) -> Work[object]:
    function = operation(name)
    result = function(**read_fields(function, args, "the arguments"))
    return (yield from result) if isinstance(result, Generator) else result
