"""Loading a save, which calls no solver and refuses damage."""

import pytest

from pysky.errors import PuzzleError
from pysky.masks import heights_in
from pysky.play import classic, game, proof
from pysky.play.classic import ClassicGame
from pysky.play.game import IllegalMove
from pysky.reading import parse
from tests.play.logs import EXPORT, loaded, migrated, save_of


def sample(key):
    return migrated(EXPORT, key)


@pytest.fixture
def no_solver(monkeypatch):
    monkeypatch.setattr(proof, "can_meet", None)
    monkeypatch.setattr(classic, "is_solution", None)


def test_the_classic_sample_of_version_1(no_solver):
    restored = loaded(sample("game:classic1"))
    position = restored.position
    assert position.cells == (1, 2, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3)
    assert {cell: heights_in(mask) for cell, mask in enumerate(position.marks) if mask} == {2: (3, 4), 4: (2,)}
    assert (position.ticks, restored.guess(), restored.changed_since_point()) == ({3}, 5, [5])
    assert (restored.can_redo, restored.helped) == (True, True)


def test_the_proof_samples_of_version_1(no_solver):
    restored = loaded(sample("game:proof1"))
    position = restored.position
    assert (position.cells[15], heights_in(position.valid[0]), position.unchecked) == (1, (1, 3, 4), set())
    assert (restored.depth, dict(restored.counts)) == (1, {"insert": 3, "check": 2, "undo": 2})
    assert loaded(sample("game:proof2")).refuted


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"mode": "chess"}, "mode must be classic or proof"),
        ({"puzzle": "4:1/2"}, "clue"),
        ({"moves": "undo"}, "moves must be a list"),
        ({"moves": [1]}, "must be text"),
        ({"moves": ["set 0=1", "set 16=1"]}, "move 2: '16' is not a number from 0 to 15"),
        ({"moves": ["set 15=1"]}, "is given"),
        ({"moves": ["set 0=m"]}, "not a number"),
        ({"moves": ["set 0=1h"]}, "not a number"),
        ({"moves": ["set 0=1c7"]}, "not a number from 1 to 6"),
        ({"preset": 2}, "preset must be"),
        ({"moves": ["undo"]}, "Nothing to undo"),
        ({"moves": ["insert 0 1"]}, "not a move"),
        ({"moves": ["ticked 0"] * 50_001}, "limit is 50,000"),
        ({"elapsed": -1}, "elapsed must be"),
        ({"level": "brutal"}, "level must be"),
        ({"daily": "soon"}, "not a date"),
    ],
)
def test_damage_is_refused_with_its_cause(damage, cause):
    with pytest.raises(PuzzleError, match=cause):
        loaded({**sample("game:classic1"), **damage})


@pytest.mark.parametrize(("limit", "value"), [("MAX_MOVES", 3), ("MAX_LOG_LENGTH", 25)])
def test_play_stops_at_the_limit_so_that_its_save_still_opens(monkeypatch, limit, value):
    monkeypatch.setattr(game, limit, value)
    playing = ClassicGame(parse("1:///"))
    for _ in range(3):
        playing.record("ticked 0")
    with pytest.raises(IllegalMove, match="limit"):
        playing.record("ticked 0")
    assert vars(loaded(save_of(playing))) == vars(playing)
