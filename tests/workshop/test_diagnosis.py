import json

import pytest

import pysky
from pysky.bridge import walkthrough
from pysky.cli.main import main
from pysky.logic.explaining import explain
from pysky.work import finish

RIGHT = "4:4/3/2/1/1/2/2/2/4/3/2/1/1/2/2/2"
SLIPPED = "4:4/3/2/1/3/2/2/2/4/3/2/1/1/2/2/2"
# A mistyped number here clashes only with some twenty others.
SLIPPED_FAR = (
    "9:3/5/3/1//4/4/2/6/3/2//5/4/3/1/3//2/3/4/2/1/3/5/2/3/4/2///3/2/1/3/,"
    "a1d4_7c8b6c2_5b9b3a8_3_9d6b4_5b3_8_1c7_2c4c4c2b7i7b3_4a2a"
)


@pytest.mark.parametrize("call", [pysky.explain, pysky.hint])
def test_the_library_gives_the_pages_clash_and_the_likeliest_mend(call):
    found = call(puzzle := pysky.parse(SLIPPED))
    assert found.clash == finish(walkthrough.outline(puzzle))["puzzle"]
    assert sum(map(bool, found.clash.spots)) == 2
    assert found.mends[0] == (None, 4, 3, 1, pysky.parse(RIGHT), True)
    assert all(pysky.solve(mend.puzzle) for mend in found.mends)
    assert (call(pysky.parse(RIGHT)).clash, call(pysky.parse(RIGHT)).mends) == (None, ())


def test_the_steps_argue_from_a_small_clash_alone():
    found = pysky.explain(pysky.parse(SLIPPED))
    assert found.steps == pysky.explain(found.clash).steps


def test_a_large_clash_does_not_lengthen_the_proof():
    found = pysky.explain(puzzle := pysky.parse(SLIPPED_FAR))
    assert found.steps == finish(explain(puzzle)).steps
    assert len(found.steps) < len(finish(explain(found.clash)).steps)


@pytest.mark.parametrize("verb", ["explain", "hint"])
def test_the_commands_print_them(verb, capfd):
    assert main([verb, "--json", SLIPPED]) == 1
    record = json.loads(capfd.readouterr().out)
    assert pysky.parse(record["clash"]) == pysky.hint(pysky.parse(SLIPPED)).clash
    assert record["mends"][0] == {"cell": None, "clue": 4, "old": 3, "new": 1, "puzzle": RIGHT, "unique": True}
    main([verb, SLIPPED])
    assert "The bottom clue of column 1: Change 3 to 1 (one solution)" in capfd.readouterr().out
