"""Saves for tests, made as the page makes them."""

import json
from pathlib import Path

from pysky.formats import dumps
from pysky.play.fields import Fields
from pysky.play.saves import load
from pysky.work import finish

EXPORT_FILE = Path(__file__).parent / "samples" / "export-1.json"
EXPORT = json.loads(EXPORT_FILE.read_text(encoding="utf-8"))


def save_of(game, **changes):
    save = {"version": 1, "mode": game.mode, "puzzle": dumps(game.puzzle, "towers"), "moves": game.moves}
    return json.loads(json.dumps({**save, "helped": game.helped, "elapsed": 0, **changes}))


def loaded(save):
    return finish(load(Fields(save, "a save")))
