"""Plays every lesson to its end through the bridge, as a learner would."""

import re

import pytest

import pysky
from pysky.bridge.learning import act
from pysky.errors import PuzzleError
from pysky.learn.course import chapters, is_before_marks, lesson_named, lessons
from pysky.learn.puzzles import NEEDING, WHOLE
from pysky.learn.searching import Prove
from pysky.learn.spotting import Example, Find
from pysky.learn.tasks import Build, Finish, Look, Mark, Seek
from pysky.logic.ladder import LADDER
from pysky.masks import bit
from pysky.messages import Clue
from pysky.work import finish
from tests import oracle
from tests.bridge.requests import ask, said
from tests.learn.find_puzzles import ends_chapter, needs


class Learner:
    def __init__(self, lesson, task):
        self.turn = ask("learn.open", lesson=lesson, task=task)
        self.puzzle = pysky.parse(self.turn["attempt"]["puzzle"])
        self.spots = self.board["flags"]["asked"]

    def do(self, type, **details):
        """The outcome has its message as one text, and the moves that it `added`."""
        before = self.turn["attempt"]
        self.turn = ask("learn.act", attempt=before, action={"type": type, **details})
        outcome, added = self.turn["outcome"], self.turn["attempt"]["moves"][len(before["moves"]) :]
        return {**outcome, "added": added, "message": " ".join(outcome.get("message", []))}

    @property
    def passed(self):
        return self.turn["attempt"]["passed"]

    @property
    def task(self):
        return self.turn["task"]

    @property
    def says(self):
        return " ".join(self.task["says"])

    @property
    def board(self):
        return self.turn["outcome"]["view"]["board"]

    def possible(self, cell):
        symbols = self.puzzle.layout.symbols
        return [symbol for symbol in symbols if pysky.solve(self.puzzle.with_spots({cell: symbol}))]


def look(learner, task):
    n = learner.puzzle.size
    seen = oracle.views(learner.puzzle.cells, n, learner.puzzle.rules)[learner.spots[0] - n * n]
    assert "from there you see " in learner.do("say", value=seen + 1)["message"]
    assert not learner.passed
    learner.do("say", value=seen)


def build(learner, task):
    for cell in learner.spots:
        [right] = learner.possible(cell)
        wrong = learner.do("place", cells=[cell], height=1 + (right == 1))
        assert wrong["refused"] and not wrong["added"] and wrong["reasoning"]["title"].startswith("Why not")
        learner.do("place", cells=[cell], height=right)


def seek(learner, task):
    assert learner.spots == []
    [cell] = learner.spots = task.targets(learner.puzzle.layout)
    other = max(cell for cell, marks in enumerate(learner.board["marks"]) if marks)
    assert learner.do("place", cells=[other], height=1)["message"] == str(task.if_elsewhere)
    lone = [cell for cell, marks in enumerate(learner.board["marks"]) if len(marks) == 1]
    assert lone == ([cell] if "single mark" in str(task.text) else [])
    build(learner, task)


def mark(learner, task):
    [cell] = learner.spots
    possible, marked = set(learner.possible(cell)), set(learner.board["marks"][cell])
    wrong = min(marked & possible or set(learner.puzzle.layout.symbols) - possible)
    assert learner.do("mark", cells=[cell], height=wrong)["reasoning"]["beats"][-1]["says"]
    for symbol in possible ^ marked:
        learner.do("mark", cells=[cell], height=symbol)


def find(learner, task):
    """The hint's step, entered by hand."""
    hint = learner.do("hint")["reasoning"]
    assert hint["lesson"] == task.technique
    overlay = hint["beats"][-1]["overlay"]
    kind, entries = ("place", overlay["place"]) if overlay["place"] else ("mark", overlay["remove"])
    deed = learner.says.removeprefix(str(task.text))
    assert re.search("Build|Fill" if kind == "place" else "[Ee]rase", deed)
    assert any(learner.board["marks"]) or "rase" not in deed
    cell, _ = entries[0]
    [right] = learner.possible(cell)
    assert learner.do("place", cells=[cell], height=1 + (right == 1))["refused"]
    if right in learner.board["marks"][cell]:
        assert learner.do("mark", cells=[cell], height=right)["reasoning"]["title"] == "Keep that mark"
    for cell, symbol in entries:
        if not learner.passed:
            assert learner.do(kind, cells=[cell], height=symbol)["added"]
    assert learner.says == "Right."
    reason = learner.task["reason"]["beats"]
    assert cell in learner.board["flags"]["asked"] or len(entries) > 1
    assert reason and all(beat["overlay"]["focus"] for beat in reason)


def watch(learner, task):
    """The idea and then the example, which is only read."""
    beats = learner.task["told"]["beats"]
    assert [beat["says"] for beat in beats[: len(task.intro)]] == list(map(str, task.intro))
    assert beats[-1]["overlay"]["place"] or beats[-1]["overlay"]["remove"]


def solve(learner, task):
    for cell, symbol in enumerate(sum(pysky.solve(learner.puzzle), ())):
        if not learner.board["heights"][cell]:
            learner.do("place", cells=[cell], height=symbol)


def prove(learner, task):
    if task.insert:
        assert learner.do("place", cells=learner.spots, height=1)["refused"]
        learner.do("place", cells=learner.spots, height=task.insert)
        if not learner.passed:
            learner.do("tick", clue=6)
        assert "dead end" in learner.says.lower() and "Undo" not in learner.says
    elif task.controls == ("undo",):
        learner.do("undo")
    else:
        follow_proof_hints(learner)


def follow_proof_hints(learner):
    n = learner.puzzle.size
    for _ in range(40):
        if learner.passed:
            return
        hint = learner.do("hint")["message"]
        numbers = list(map(int, re.findall(r"\d", hint)))
        if hint.startswith("Try"):
            learner.do("place", cells=[(numbers[1] - 1) * n + numbers[2] - 1], height=numbers[0])
        elif hint.startswith("Tap"):
            learner.do("tick", clue=pysky.puzzle.SIDES.index(hint.split()[2]) * n + numbers[0] - 1)
        else:
            learner.do("undo")


PLAYERS = {Look: look, Build: build, Seek: seek, Mark: mark, Example: watch, Find: find, Finish: solve, Prove: prove}


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("pysky.bridge.learning.Rng", lambda: pysky.rng.Rng("fresh"))


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.slug)
def test_a_lesson_can_be_played_to_its_end(lesson):
    for index, task in enumerate(lesson.tasks):
        learner = Learner(lesson.slug, index)
        assert not learner.passed
        if is_before_marks(lesson):
            assert not any(learner.board["marks"]) and not {"marks", "fill"} & set(learner.task["controls"])
            assert not re.search("(?<!question )mark", learner.says)
        PLAYERS[type(task)](learner, task)
        assert learner.passed or isinstance(task, Example), task.text


def test_every_technique_has_a_lesson_whose_puzzle_needs_it():
    slugs = [lesson.slug for lesson in lessons()]
    assert len(set(slugs)) == len(slugs)
    assert {technique.id for technique in LADDER} <= set(slugs)
    assert [technique.id for technique in LADDER if not needs(technique.id, NEEDING[technique.id])] == []


def test_every_chapter_ends_in_a_whole_puzzle():
    assert all(type(chapter.lessons[-1].tasks[-1]) in (Finish, Prove) for chapter in chapters())
    assert [slug for slug, puzzle in WHOLE.items() if not ends_chapter(slug, puzzle)] == []


@pytest.mark.parametrize("lesson", ["clue-1", "clue-n"])
def test_only_the_towers_that_a_technique_places_are_taken_and_other_true_ones_are_told_apart(lesson):
    learner = Learner(lesson, 1)
    layout, start = learner.puzzle.layout, learner.turn
    value, reach = (1, 1) if lesson == "clue-1" else (layout.size, layout.size)
    lines = (line for line, clue in zip(layout.clue_cells, learner.puzzle.clues, strict=True) if clue == value)
    placed = {cell for line in lines for cell in line[:reach]}
    for cell in (cell for cell, height in enumerate(learner.board["heights"]) if not height):
        learner.turn = start
        outcome = learner.do("place", cells=[cell], height=learner.possible(cell)[0])
        assert bool(outcome["added"]) == (cell in placed)
        assert cell in placed or said(outcome["reasoning"]).startswith("That is true, but")


def test_a_step_of_several_towers_takes_them_all_and_its_hint_goes_on_with_it():
    learner = Learner("clue-n", 1)
    first, *others = learner.do("hint")["changes"]
    learner.do("place", cells=[first["cell"]], height=first["height"])
    assert not learner.passed and f"settles {len(others)} more" in learner.says
    assert learner.do("hint")["changes"] == others
    learner.do("write", changes=others)
    assert "sees every tower" in said(learner.task["reason"])


@pytest.mark.parametrize("seed", range(4))
def test_the_tips_of_last_height_and_scan_lead_to_a_step(seed, monkeypatch):
    monkeypatch.setattr("pysky.bridge.learning.Rng", lambda: pysky.rng.Rng(str(seed)))
    learner = Learner("last-height", 1)
    heights, layout = learner.board["heights"], learner.puzzle.layout
    lacking = {cell: {1, 2, 3, 4} - {heights[peer] for peer in layout.peers[cell]} for cell in range(16)}
    cell = next(cell for cell in lacking if not heights[cell] and len(lacking[cell]) == 1)
    learner.do("place", cells=[cell], height=min(lacking[cell]))
    assert learner.passed

    learner = Learner("scan", 1)
    heights = learner.board["heights"]
    tallest = max(height for height in range(1, 6) if heights.count(height) < 5)
    for cell in range(25):
        learner.do("place", cells=[cell], height=tallest)
    assert learner.passed


@pytest.mark.parametrize("seed", range(12))
def test_every_tower_that_clues_leave_one_place_is_a_right_scan(seed, monkeypatch):
    monkeypatch.setattr("pysky.bridge.learning.Rng", lambda: pysky.rng.Rng(str(seed)))
    learner = Learner("scan", 1)
    start, layout, clues = learner.turn, learner.puzzle.layout, learner.puzzle.clues
    free, scans = layout.free_masks(learner.board["heights"]), 0

    def is_too_near(cell, height):
        views = zip(clues, layout.clue_cells, strict=True)
        return any(cell in line and height > layout.size - clue + 1 + line.index(cell) for clue, line in views)

    for line in layout.lines:
        for height in layout.symbols:
            places = [cell for cell in line.cells if free[cell] & bit(height)]
            if len(places) > 1 and len(left := [cell for cell in places if not is_too_near(cell, height)]) == 1:
                learner.turn, scans = start, scans + 1
                assert learner.do("place", cells=left, height=height)["added"] and learner.passed
    assert scans


def test_any_true_erasure_answers_a_what_if_and_is_given_its_own_reason():
    learner = Learner("what-if", 1)
    cell = max(cell for cell, marks in enumerate(learner.board["marks"]) if len(marks) > 1)
    wrong = min(set(learner.board["marks"][cell]) - set(learner.possible(cell)))
    learner.do("mark", cells=[cell], height=wrong)
    assert learner.passed and len(learner.task["reason"]["beats"]) > 1


def test_a_mark_in_a_step_that_asks_for_a_tower_is_not_made_in_silence():
    learner = Learner("seeing", 2)
    outcome = learner.do("mark", cells=learner.spots, height=4)
    assert not outcome["added"] and "pencil mark" in outcome["message"]
    learner = Learner("scan", 1)
    learner.do("mark", cells=[learner.board["heights"].index(0)], height=1)
    assert learner.says.startswith("A mark is only a note.")


def test_neither_an_example_nor_a_hint_draws_marks_before_they_are_taught():
    def marks_drawn(lesson):
        return any(Learner(lesson, 0).task["told"]["beats"][-1]["overlay"]["contents"]["marks"])

    assert not marks_drawn("clue-n") and marks_drawn("scan")
    assert not any(Learner("easy-5", 0).do("hint")["reasoning"]["beats"][-1]["overlay"]["contents"]["marks"])


def test_a_wrong_sum_is_told_to_add():
    assert Learner("sums", 0).do("say", value=3)["message"].endswith("Add their heights.")


def test_each_clue_that_a_task_names_is_on_its_board():
    named = 0
    for task in (task for lesson in lessons() for task in lesson.tasks if task.puzzle):
        clues = pysky.parse(task.puzzle).clues
        for slot in (slot for says in (*task.intro, task.text, *task.praise) for slot in says.slots.values()):
            if isinstance(slot, Clue):
                named += 1
                assert clues[slot.index] == slot.value, str(task.text)
    assert named > 10


def test_what_a_lesson_says_fits_the_card():
    tasks = [task for lesson in lessons() for task in lesson.tasks]
    assert [
        str(says) for task in tasks for says in (*task.intro, task.text, *task.praise) if len(str(says)) > 110
    ] == []


def test_a_try_within_a_try_cannot_be_undone_without_its_dead_end():
    index = next(i for i, task in enumerate(lesson_named("proof").tasks) if task.until_struck and task.intro)
    learner = Learner("proof", index)
    assert learner.do("undo")["refused"] and not learner.passed


def test_a_slip_in_a_hard_puzzle_is_not_answered_with_a_long_what_if():
    learner = Learner("master-7", 0)
    reasoning = learner.do("place", cells=[24], height=2)["reasoning"]
    assert "it leads to this board" in reasoning["beats"][1]["says"] and len(reasoning["beats"]) <= 7


def test_behind_a_save_point_anything_may_be_tried():
    learner = Learner("first-puzzle", 0)
    assert learner.do("place", cells=[0], height=3)["refused"]
    learner.do("point")
    assert learner.do("place", cells=[0], height=3)["added"]
    assert learner.do("hint")["message"].startswith("Your try of 3 leads to a dead end.")


def test_a_stored_position_in_which_the_technique_finds_nothing_is_refused():
    blank = pysky.parse("4:" + "/" * 15)
    attempt = {"lesson": "x-wing", "task": 0, "puzzle": blank, "moves": [], "preset": 0, "passed": False}
    with pytest.raises(PuzzleError, match="no step of x-wing"):
        finish(act(attempt, {"type": "look"}))
