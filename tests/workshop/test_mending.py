import pysky
from pysky.bridge import drafts, stuck, walkthrough, workshop
from pysky.work import finish
from pysky.workshop import findings, mending
from pysky.workshop.draft import Draft, read_draft, write_draft
from tests.workshop.samples import puzzles, solutions, without

CYCLIC = pysky.parse("4:4/3/2/1/1/2/2/2/4/3/2/1/1/2/2/2")


def test_a_clash_has_no_solution_and_no_spot_to_spare():
    for puzzle in puzzles(0):
        spots = finish(mending.clash(puzzle))
        core = mending.only(puzzle, spots)
        assert not solutions(core)
        assert all(solutions(without(core, spot)) for spot in spots)


def test_one_slip_boxes_two_numbers_and_explain_argues_from_those():
    right = pysky.generate(7, clues=100, givens=20, seed=1)
    top = next(spot for spot in range(49, 56) if right.spots[spot + 7] > 1)
    puzzle = right.with_spots({top: 9 - right.spots[top + 7]})
    boxed = finish(workshop.report(puzzle))["flags"]["clash"]
    assert len(boxed) == 2
    assert findings.spots(finish(walkthrough.outline(puzzle))["puzzle"]) == boxed
    assert finish(mending.mends(Draft(puzzle)))[0][:2] == (top, right.spots[top])


def test_a_slip_on_a_large_board_has_a_true_clash_and_is_mended():
    right = pysky.generate(12, level="easy", seed=1)
    clue = next(spot for spot in range(144, 192) if right.spots[spot] > 3)
    puzzle = right.with_spots({clue: right.spots[clue] + 2})
    core = mending.only(puzzle, finish(mending.clash(puzzle)))
    assert pysky.solve(core) is None
    assert len(findings.spots(core)) < len(findings.spots(puzzle)) / 2
    assert (clue, right.spots[clue]) in [mend[:2] for mend in finish(mending.mends(Draft(puzzle)))]


def test_the_mends_are_the_changes_that_give_a_solution_with_the_unique_first():
    for puzzle in puzzles(0):
        layout, found = puzzle.layout, finish(mending.mends(Draft(puzzle)))
        counts = {
            (spot, value): min(len(solutions(puzzle.with_spots({spot: value}))), 2)
            for spot in findings.spots(puzzle)
            for value in (0, *(layout.symbols if spot < layout.area else range(1, layout.largest_clue + 1)))
        }
        assert [counts[mend[:2]] for mend in found] == sorted(filter(None, counts.values()))[: mending.MOST_MENDS]


def test_a_lock_bars_a_mend_and_the_players_entries_choose_between_mends():
    puzzle = pysky.parse("4:4////4///////////")
    assert {mend.spot for mend in finish(mending.mends(Draft(puzzle, locked=frozenset({16}))))} == {20}
    best = finish(mending.mends(Draft(puzzle, entries={0: 4, 4: 3, 8: 2, 12: 1})))[0]
    assert best.spot == 16


def test_entries_and_doubts_are_kept_apart_from_the_puzzle_until_they_are_settled():
    doubts = [{"spot": 1, "alternatives": [0, 3]}, {"spot": 16, "alternatives": [1]}]
    puzzle = CYCLIC.with_spots({1: 2})
    view = drafts.edit(None, {"type": "bring", "puzzle": puzzle, "entries": [3] + [0] * 15, "doubts": doubts})
    assert (view["puzzle"], view["board"]["heights"][:3]) == (puzzle, (3, 2, 0))
    assert write_draft(read_draft(view["draft"])) == view["draft"]
    kept, own, blank = view["doubts"][0]["choices"]
    for choice, given, height in ((kept, 2, 2), (own, 0, 2), (blank, 0, 0)):
        board = drafts.edit(view["draft"], choice)["board"]
        assert (board["givens"][1], board["heights"][:2], board["flags"]["doubtful"]) == (given, (3, height), [16])
    assert finish(stuck.verdict(view["draft"]))["verdict"] == "one"
    assert read_draft(drafts.edit(view["draft"], {"type": "shape", "size": 4, "rules": "boxes"})["draft"]).entries
