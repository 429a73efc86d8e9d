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
    "classic.act": "classic.act",
    "daily.ahead": "daily.ahead",
    "daily.draw": "daily.draw",
    "daily.page": "daily.page",
    "grade": "walkthrough.grade",
    "learn.act": "learning.act",
    "learn.open": "learning.open_task",
    "link.read": "texts.read_link",
    "link.write": "texts.write_link",
    "make": "making.make",
    "offer": "choosing.offer",
    "picture.read": "pictures.read",
    "practice.plan": "practice.plan",
    "print.handout": "printing.handout",
    "print.key": "printing.key",
    "print.levels": "printing.levels",
    "print.links": "printing.links",
    "print.pack": "printing.pack",
    "print.warnings": "printing.warnings",
    "proof.act": "proof.act",
    "queue.link": "queue.link",
    "queue.read": "queue.read",
    "records.merge": "records.merge",
    "records.view": "records.view",
    "review": "review.review",
    "save.describe": "saved.describe",
    "save.grade": "saved.grade",
    "save.new": "saved.new",
    "save.preview": "saved.preview",
    "share": "sharing.result_of_game",
    "skills.merge": "practice.merge",
    "skills.outlook": "practice.outlook",
    "skills.study": "practice.study",
    "store.import": "backup.import_file",
    "store.migrate": "backup.migrate",
    "stuck.moves": "stuck.moves",
    "stuck.verdict": "stuck.verdict",
    "text.decode": "texts.decode",
    "text.read": "pasting.read",
    "text.write": "texts.write",
    "walkthrough.moves": "walkthrough.moves_to",
    "walkthrough.near": "walkthrough.near",
    "walkthrough.outline": "walkthrough.outline",
    "watch.counts": "watching.counts",
    "watch.show": "watching.show",
    "win.enter": "wins.enter",
    "win.tell": "wins.tell",
    "workshop.captions": "copying.picture_captions",
    "workshop.check": "workshop.check",
    "workshop.copy": "copying.forms",
    "workshop.code": "copying.solution_code",
    "workshop.edit": "drafts.edit",
    "workshop.mends": "stuck.mends",
    "workshop.minimise": "drafts.minimise",
    "workshop.picture": "copying.picture",
    "workshop.report": "workshop.report",
    "workshop.spare": "workshop.spare",
    "workshop.take": "drafts.take_clues",
    "workshop.unique": "drafts.make_unique",
}


def operation(name: str) -> Callable[..., object]:
    if name not in OPERATIONS:
        raise PuzzleError(f"there is no operation {shown(name)}")
    module, _, function = OPERATIONS[name].rpartition(".")
    found: Callable[..., object] = getattr(import_module(f"pysky.bridge.{module}"), function)
    return found


def run(name: str, args: object) -> Work[object]:
    function = operation(name)
    result = function(**read_fields(function, args, "the arguments"))
    return (yield from result) if isinstance(result, Generator) else result
