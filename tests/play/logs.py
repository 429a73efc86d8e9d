"""Saves for tests, made as the page makes them."""

import json
from pathlib import Path

from pysky.formats import dumps
from pysky.play import migration
from pysky.play.saves import Save, inherit, load
from pysky.rules import Rules
from pysky.shapes import as_json, read_fields
from pysky.work import finish
from tests import oracle

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text(encoding="utf-8"))


EXPORT, PLAYED = sample("export-1"), sample("export-1-played")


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
    return json.loads(json.dumps(finish(migration.migrated(key, export["items"][key], 0)), default=as_json))


def any_rules(rng, n):
    """The classic rules for one game in three, and otherwise any mix that has a grid."""
    mixes = [rules for rules in oracle.mixes_for(n) if n > 3 or "diagonals" not in rules]
    return Rules(rng.choice(mixes) if rng.random() < 2 / 3 else ())
