"""Saves for tests, made as the page makes them."""

import json
from pathlib import Path

from pysky.formats import dumps
from pysky.play.saves import Save, inherit, load
from pysky.rules import Rules
from pysky.shapes import read_fields
from pysky.work import finish
from tests import oracle
from tests.bridge.requests import ask

EXPORT_FILE = Path(__file__).parent / "samples" / "export-1.json"
EXPORT = json.loads(EXPORT_FILE.read_text(encoding="utf-8"))
# Played in the first release's site and exported from it, with the boards that it drew: the last, then each Undo's.
PLAYED_FILE = EXPORT_FILE.with_name("export-1-played.json")
PLAYED = json.loads(PLAYED_FILE.read_text(encoding="utf-8"))
PLAYED_BOARDS = json.loads(PLAYED_FILE.with_suffix(".boards.json").read_text(encoding="utf-8"))


def save_of(game, **changes):
    save = {"mode": game.mode, "puzzle": dumps(game.puzzle, "towers"), "moves": game.moves}
    return json.loads(
        json.dumps({**save, "helped": game.helped, "revealed": game.revealed, "elapsed": 0, "updated": 0, **changes})
    )


def loaded(save):
    save = read_fields(Save, save, "a save")
    game = finish(load(save))
    inherit(game, save, ())
    return game


def migrated(export, key):
    return ask("save.migrate", key=key, text=export["items"][key], now={"day": "2027-01-02", "offset": 0})


def any_rules(rng, n):
    """The classic rules for one game in three, and otherwise any mix that has a grid."""
    mixes = [rules for rules in oracle.mixes_for(n) if n > 3 or "diagonals" not in rules]
    return Rules(rng.choice(mixes) if rng.random() < 2 / 3 else ())
