"""Classic under the other rules, and choosing them, as the page asks for both."""

import random
from itertools import product

import pytest

import pysky
from pysky import PARK, PuzzleError
from pysky.bridge import making
from pysky.bridge.choosing import read_style
from pysky.generator.recipe import Recipe
from pysky.puzzle import build_puzzle
from pysky.rules import Rules
from tests import oracle
from tests.bridge.requests import act, ask, new_save, said

BLANK = "4:" + "/" * 15
SLOW = "Such a puzzle may take a while to make."
MIXES = [Rules(words) for words in oracle.mixes_for(4)]


def game_of(rules, rng):
    clues, givens = oracle.random_puzzle(rng, 4, 0.7, 0.05, rules=rules)
    puzzle = pysky.dumps(build_puzzle(clues, givens, rules), "towers")
    return new_save("classic", puzzle), oracle.solutions(clues, givens, rules)


def allows(board, solution):
    return all(entry in (0, symbol) for entry, symbol in zip(board["heights"], solution, strict=True))


@pytest.mark.parametrize("rules", MIXES, ids=lambda rules: rules.text)
def test_check_knows_a_wrong_board_and_hints_lead_from_it_to_a_solution(rules):
    rng, untidy = random.Random(rules.text), {"errors": "rules", "tidy": False}
    save, solutions = game_of(rules, rng)
    symbols = sorted(set(solutions[0]))
    for _ in range(6):
        cell, symbol = rng.randrange(16), rng.choice(symbols)
        view = act(save, rng.choice(["place", "mark", "built"]), untidy, cells=[cell], height=symbol)["view"]
        if not view["finished"]:
            is_right = any(allows(view["board"], solution) for solution in solutions)
            assert (act(save, "check")["message"] == "Right so far.") == is_right
    for _ in range(100):
        if view["finished"]:
            break
        hint = act(save, "hint")
        assert "-1" not in said(hint["reasoning"]).split()
        view = act(save, "write", changes=hint["changes"])["view"]
    assert view["finished"]
    assert tuple(view["board"]["heights"]) in solutions


@pytest.mark.parametrize("rules", MIXES, ids=lambda rules: rules.text)
def test_why_not_refutes_just_what_no_solution_has(rules):
    rng = random.Random(rules.text)
    save, solutions = game_of(rules, rng)
    cell = rng.choice([cell for cell, given in enumerate(pysky.parse(save["puzzle"]).cells) if not given])
    for symbol in set(solutions[0]):
        reasoning = act(save, "why-not", cell=cell, height=symbol)["reasoning"]
        assert ("still possible" in said(reasoning)) == any(one[cell] == symbol for one in solutions)
        assert reasoning["title"].startswith("Why not a park" if symbol == PARK else f"Why not {symbol}")


def write(save, grid, errors="rules"):
    changes = [{"cell": cell, "height": symbol, "marks": 0} for cell, symbol in enumerate(grid)]
    return act(save, "write", {"errors": errors, "tidy": True}, changes=changes)["view"]


def test_the_towers_alone_win_or_are_told_why_not():
    towers = [0, 1, 2, 3, 1, 0, 3, 2, 2, 3, 0, 1, 3, 2, 1, 0]
    assert write(new_save("classic", f"{BLANK}:parks"), [PARK, 1, 2])["status"] == ["10 towers to build."]
    won = write(new_save("classic", f"{BLANK}:parks"), towers)
    assert (won["status"], won["board"]["heights"][:2]) == (["Solved!"], [PARK, 1])
    lost = write(new_save("classic", "4:" + "/" * 15 + ":parks-diagonals"), towers, "off")
    assert (lost["finished"], lost["status"][0][:12]) == (False, "The diagonal")


def test_built_on_and_the_mark_of_a_park_give_way_to_each_other():
    save = new_save("classic", f"{BLANK}:parks")

    def after(kind, symbol=PARK):
        board = act(save, kind, cells=[0], height=symbol)["view"]["board"]
        return board["marks"][0], board["flags"]["built"]

    assert [after("mark"), after("built"), after("fill")] == [([PARK], []), ([], [0]), ([1, 2, 3], [0])]
    assert [after("place"), after("place", 0)] == [([], []), ([1, 2, 3], [0])]
    assert after("mark") == ([1, 2, 3, PARK], [])
    assert [move.split()[1] for move in save["moves"][:4]] == ["0=mpj", "0=mbhpj", "0=m1.2.3.bhpj", "0=ph1.2.3.p.bj"]


@pytest.mark.parametrize("steps", ["fill built built", "built fill built", "fill built place erase built"])
def test_taking_built_off_gives_the_mark_of_a_park_back(steps):
    save = new_save("classic", f"{BLANK}:parks")
    for step in steps.split():
        board = act(save, step.replace("erase", "place"), cells=[0], height=int(step == "place"))["view"]["board"]
    assert (board["marks"][0], board["flags"]["built"]) == ([1, 2, 3, PARK], [])


def test_check_holds_built_against_the_park_that_it_hides():
    save = new_save("classic", f"{BLANK}:parks", "set 1=1 2=2 3=3")
    act(save, "fill")
    act(save, "built", cells=[0])
    assert "r1c1" in act(save, "check")["message"]
    act(save, "built", cells=[0])
    assert act(save, "check")["message"] == "Right so far."


@pytest.mark.parametrize(("mode", "move"), [("classic", "set 0=p"), ("proof", "insert 0 p")])
def test_a_saved_game_is_pictured_with_its_parks(mode, move):
    assert ask("save.preview", save=new_save(mode, f"{BLANK}:parks", move))["heights"].count(PARK) == 1


def test_a_park_tidies_the_marks_only_of_a_unit_that_has_them_all():
    save = new_save("classic", f"{BLANK}:parks2")
    act(save, "fill")
    marks = [act(save, "place", cells=[cell], height=PARK)["view"]["board"]["marks"] for cell in (0, 1)]
    assert [(board[2], board[4]) for board in marks] == [([1, 2, PARK], [1, 2, PARK]), ([1, 2], [1, 2, PARK])]


def test_a_classic_puzzle_takes_no_park():
    assert act(new_save("classic", BLANK), "place", cells=[0], height=PARK)["message"] == "This puzzle has no parks."
    for mode, move in (("classic", "set 0=p"), ("classic", "set 0=mb"), ("proof", "insert 0 p")):
        with pytest.raises(PuzzleError, match="move 1"):
            ask("save.preview", save=new_save(mode, BLANK, move))


def test_the_street_adds_up_a_sum_past_a_park():
    save = new_save("classic", "4:////////4///////:parks-sums")
    told = [write(save, row)["board"]["streets"][8]["says"] for row in ([PARK, 1], [0, 1, 3, 2])]
    assert told == ["So far this 4 is sure to see 1.", "This 4 sees 1 and 3, for a sum of 4."]


def test_records_are_kept_by_rules():
    stored = None
    for rules in (":parks-sums", ""):
        save = {**new_save("classic", BLANK + rules), "level": "easy"}
        write(save, oracle.random_grid(random.Random(1), 4, Rules(rules[1:])))
        stored = ask("win.enter", save=save, stored=stored)["stored"]
    assert set(stored["alone"]["best"]) == {"4 easy", "4 easy parks-sums"}
    view = ask("records.view", now={"day": "2027-01-04", "offset": 0}, stored=stored, opened=[])
    assert [row["name"] for row in view["times"]] == ["4×4 easy", "4×4 easy with parks and sums"]


@pytest.mark.parametrize("style", ["", "symmetric-every_clue", "no_givens"])
def test_the_menus_offer_only_what_can_be_made_and_say_why_they_moved(style):
    for rules, size, level in product(MIXES, (3, 5, 12), ("easy", "master")):
        offer = ask("offer", size=size, level=level, rules=rules.text, style=style)
        chosen, has_moved = offer["recipe"], offer["note"] not in ([], [SLOW])
        assert not any(Recipe(chosen["size"], name, rules, read_style(style)).refusal for name in offer["levels"])
        is_met = bool(offer["sizes"]) and chosen == {"size": size, "level": level, "rules": rules.text, "style": style}
        assert is_met == (not has_moved) == (not Recipe(size, level, rules, read_style(style)).refusal)


def test_the_menus_say_what_may_be_slow():
    offer = ask("offer", size=9, level="hard", style="no_givens")
    assert (offer["recipe"]["size"], offer["recipe"]["level"], offer["note"]) == (9, "hard", [SLOW])
    assert not ask("offer", size=6, level="hard", style="no_givens")["note"]


def test_new_games_repeat_only_once_a_kind_has_run_out():
    making._drawn.clear()
    small = [ask("make", size=2, givens=0, clues=25)[0] for _ in range(12)]
    tiny = [ask("make", size=2, givens=0, clues=100)[0] for _ in range(5)]
    assert len(set(small)) == len(small)
    assert len(set(tiny)) < len(tiny)
