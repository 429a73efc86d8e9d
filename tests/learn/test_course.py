"""Plays every lesson to its end through the bridge, as a learner would."""

import pytest

import pysky
from pysky.learn.course import chapters, lessons
from pysky.learn.finding import Find
from pysky.learn.puzzles import NEEDING, WHOLE
from pysky.learn.tasks import Build, Finish, Look, Mark, Prove
from pysky.learn.techniques import slug_of
from pysky.logic import LADDER
from pysky.play.autoplay import play_out
from pysky.play.proof import ProofGame
from pysky.work import finish
from tests import oracle
from tests.bridge.requests import ask
from tests.learn.find_puzzles import ends_chapter, needs


class Learner:
    def __init__(self, lesson, task):
        self.turn = ask("learn.begin", lesson=lesson, task=task)
        self.puzzle = pysky.parse(self.turn["attempt"]["puzzle"])
        self.spots = self.turn["task"]["spots"]

    def do(self, type, **details):
        self.turn = ask("learn.act", attempt=self.turn["attempt"], action={"type": type, **details})
        return self.turn["outcome"]

    @property
    def passed(self):
        return self.turn["attempt"]["passed"]

    @property
    def board(self):
        return self.turn["outcome"]["view"]["board"]

    def possible(self, cell):
        symbols = self.puzzle.layout.symbols
        return [symbol for symbol in symbols if pysky.solve(self.puzzle.with_spots({cell: symbol}))]


def look(learner, task):
    n = learner.puzzle.size
    seen = oracle.views(learner.puzzle.cells, n, learner.puzzle.rules)[learner.spots[0] - n * n]
    assert "from there you see the " in learner.do("say", value=seen + 1)["message"]
    assert not learner.passed
    learner.do("say", value=seen)


def build(learner, task):
    for cell in learner.spots:
        [right] = learner.possible(cell)
        wrong = learner.do("place", cells=[cell], height=1 + (right == 1))
        assert wrong["refused"] and not wrong["added"] and wrong["reasoning"]["title"].startswith("Why not")
        learner.do("place", cells=[cell], height=right)


def mark(learner, task):
    [cell] = learner.spots
    possible, marked = set(learner.possible(cell)), set(learner.board["marks"][cell])
    wrong = min(marked & possible or set(learner.puzzle.layout.symbols) - possible)
    assert learner.do("mark", cells=[cell], height=wrong)["reasoning"]["why"]["text"]
    for symbol in possible ^ marked:
        learner.do("mark", cells=[cell], height=symbol)


def find(learner, task):
    """The hint's step, entered by hand."""
    hint = learner.do("hint")["reasoning"]
    assert hint["title"] == task.technique and hint["lesson"] == slug_of(task.technique)
    overlay = hint["why"]["overlay"]
    kind, (cell, symbol) = ("place", overlay["place"][0]) if overlay["place"] else ("mark", overlay["remove"][0])
    [right] = learner.possible(cell)
    assert learner.do("place", cells=[cell], height=1 + (right == 1))["refused"]
    if right in learner.board["marks"][cell]:
        assert learner.do("mark", cells=[cell], height=right)["reasoning"]["title"] == "Keep that mark"
    assert not learner.passed
    learner.do(kind, cells=[cell], height=symbol)


def solve(learner, task):
    for cell, symbol in enumerate(sum(pysky.solve(learner.puzzle), ())):
        if not learner.board["heights"][cell]:
            learner.do("place", cells=[cell], height=symbol)


def prove(learner, task):
    if task.insert:
        assert learner.do("place", cells=learner.spots, height=1)["refused"]
        learner.do("place", cells=learner.spots, height=task.insert)
        learner.do("check")
    elif task.until_struck:
        learner.do("undo")
    else:
        finish(play_out(game := ProofGame(learner.puzzle)))
        for verb, *numbers in map(str.split, game.moves):
            if verb == "insert":
                learner.do("place", cells=[int(numbers[0])], height=int(numbers[1]))
            else:
                learner.do("tick", clue=int(numbers[0])) if verb == "check" else learner.do("undo")


PLAYERS = {Look: look, Build: build, Mark: mark, Find: find, Finish: solve, Prove: prove}


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("pysky.bridge.learning.Rng", lambda: pysky.rng.Rng("fresh"))


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.slug)
def test_a_lesson_can_be_played_to_its_end(lesson):
    for index, task in enumerate(lesson.tasks):
        learner = Learner(lesson.slug, index)
        assert not learner.passed
        PLAYERS[type(task)](learner, task)
        assert learner.passed, task.text


def test_every_technique_has_a_lesson_whose_puzzle_needs_it():
    slugs = [lesson.slug for lesson in lessons()]
    assert len(set(slugs)) == len(slugs)
    assert {slug_of(technique.name) for technique in LADDER} <= set(slugs)
    assert [technique.name for technique in LADDER if not needs(technique.name, NEEDING[technique.name])] == []


def test_every_chapter_ends_in_a_whole_puzzle():
    assert all(type(chapter.lessons[-1].tasks[-1]) in (Finish, Prove) for chapter in chapters())
    assert [slug for slug, puzzle in WHOLE.items() if not ends_chapter(slug, puzzle)] == []


def test_a_true_step_of_another_kind_is_told_apart():
    learner = Learner("clue-1", 0)
    by_clue_1 = {
        learner.puzzle.layout.clue_cells[clue][0] for clue, value in enumerate(learner.puzzle.clues) if value == 1
    }
    cell = next(cell for cell, height in enumerate(learner.board["heights"]) if not height and cell not in by_clue_1)
    outcome = learner.do("place", cells=[cell], height=learner.possible(cell)[0])
    assert outcome["reasoning"]["why"]["text"].startswith("That is true, but")
    assert not learner.passed


def test_behind_a_save_point_anything_may_be_tried():
    learner = Learner("first-puzzle", 0)
    assert learner.do("place", cells=[0], height=3)["refused"]
    learner.do("point")
    assert learner.do("place", cells=[0], height=3)["added"]
