"""What is learnt of a player, and the practice that they are then given."""

import json

import pytest

import pysky
from pysky.learn.skills import RUN_LENGTH, TRIALS_KEPT
from pysky.logic.ladder import LADDER, TECHNIQUES
from pysky.logic.levels import LEVELS
from pysky.logic.technique_search import steps_by
from pysky.masks import bit
from pysky.play.classic import ClassicGame
from pysky.work import finish
from tests.bridge.requests import CLOCK, act, ask, new_save
from tests.logic.samples import blank

DAY = 86_400_000
PUZZLE = pysky.dumps(pysky.generate(5, level="hard", seed=1), "towers")


def trial(technique, result, time, **more):
    return {"technique": technique, "source": str(time), "result": result, "time": time, **more}


def planned(trials, time, done=()):
    return [drill["lesson"] for drill in ask("practice.plan", trials=trials, done=done, time=time)]


def simulated(days, misses):
    """Each day's run, for a player who finds all that `misses(technique, day)` does not name."""
    trials, runs = [], []
    for day in range(days):
        runs.append(planned(trials, day * DAY))
        for index, technique in enumerate(runs[-1]):
            trials.append(trial(technique, "hinted" if misses(technique, day) else "found", day * DAY + index))
        trials = ask("skills.merge", trials=trials)
    return runs


def test_a_player_who_misses_one_technique_is_given_more_of_it_and_then_less():
    runs = simulated(60, lambda technique, day: technique == "last-place" and day < 10)
    given = [run.count("last-place") for run in runs]
    assert {len(run) for run in runs} == {RUN_LENGTH}
    assert runs[1][0] == runs[1][-1] == "last-place"
    assert given[:11] == [1] + [2] * 10
    assert sum(run.count("last-height") for run in runs[:11]) <= 4
    # It still comes back, after longer and longer rests.
    returns = [day for day in range(11, 60) if given[day]]
    assert 2 <= len(returns) <= 5 and max(given[11:]) == 1
    assert returns[0] >= 13 and returns[1] - returns[0] > returns[0] - 10


def test_practice_gets_harder_as_the_player_improves_and_not_otherwise():
    def hardest(run):
        return max(LEVELS.index(TECHNIQUES[technique].level) for technique in run)

    improving = [hardest(run) for run in simulated(45, lambda technique, day: False)]
    assert list(dict.fromkeys(improving)) == [0, 1, 2, 3, 4]
    assert {hardest(run) for run in simulated(10, lambda technique, day: True)} == {0}
    from_games = [trial(technique, "found", 1) for technique in ("last-place", "scan", "staircase")]
    assert planned(from_games, 2)[0] == "last-place"
    assert min(map(hardest, zip(planned([], 0, done=["x-wing", "count-so-far", "all-must-show"])))) == 2


def test_the_map_tells_missed_from_mended_and_points_to_a_lesson_and_then_to_practice():
    trials = [trial("x-wing", "stalled", 1), trial("scan", "wrong", 2), trial("scan", "found", 3)]
    trials.append(trial("clue-1", "found", 4))
    seen = ask("skills.outlook", trials=trials, done=[], time=5)
    assert seen == {"missed": ["x-wing"], "mended": ["scan"], "found": ["clue-1"]} | dict.fromkeys(
        ("lesson", "practise"), "x-wing"
    )
    assert ask("skills.outlook", trials=trials, done=["x-wing"], time=5)["lesson"] is None
    later = [ask("skills.outlook", trials=trials[1:], done=[], time=time)["practise"] for time in (DAY, 2 * DAY)]
    assert later == [None, "scan"]


def test_years_of_trials_stay_small_and_merging_them_again_changes_nothing():
    position = {"puzzle": PUZZLE, "move": "set " + " ".join(f"{cell}=m1.2.3.4.5.6.7.8.9" for cell in range(81))}
    trials = [trial(rung.id, "hinted", day * DAY, position=position) for day in range(0, 1800, 30) for rung in LADDER]
    kept = ask("skills.merge", trials=trials)
    assert len(kept) == TRIALS_KEPT * len(LADDER) and len(json.dumps(kept)) < 100_000
    assert ask("skills.merge", trials=kept + trials[::-1]) == kept


def fresh_save():
    return {**new_save("classic", PUZZLE), "level": "hard", "daily": None}


def studied(save):
    return {one["technique"]: one["result"] for one in ask("skills.study", save=save)}


def play(save, *, asks=lambda lesson: False, pauses=lambda lesson: False):
    """By the hints' own steps, which are looked up on a copy and entered by hand. Gives their lessons."""
    lessons, elapsed = [], 0
    act(save, "fill")
    while not save.get("finished"):
        hint = act(dict(save), "hint")
        lessons.append(hint["reasoning"]["lesson"])
        elapsed += 90_000 if pauses(lessons[-1]) else 1000
        clock = {**CLOCK, "elapsed": elapsed}
        if asks(lessons[-1]):
            act(save, "hint", clock=clock)
        marks = hint["view"]["board"]["marks"]
        for change in sorted(hint["changes"], key=lambda change: change["height"]):
            cell, height = change["cell"], change["height"]
            if height:
                act(save, "place", clock=clock, cells=[cell], height=height)
            for mark in () if height else marks[cell]:
                if not change["marks"] & bit(mark):
                    act(save, "mark", clock=clock, cells=[cell], height=mark)
    return lessons


@pytest.fixture(scope="module")
def hardest():
    return max(play(fresh_save()), key=list(TECHNIQUES).index)


def test_a_game_played_alone_shows_its_techniques_as_found(hardest):
    play(save := fresh_save())
    assert studied(save)[hardest] == "found" and set(studied(save).values()) == {"found"}
    assert studied({**save, "repeat": True}) == studied({**save, "helped": True}) == {}


def test_a_game_on_hints_or_the_answer_shows_nothing_found():
    lessons = play(save := fresh_save(), asks=lambda lesson: True)
    assert studied(save) == dict.fromkeys(lessons, "hinted")
    act(save := fresh_save(), "solve")
    assert studied(save) == {}


@pytest.mark.parametrize("result", ["hinted", "stalled"])
def test_a_miss_in_a_game_is_practised_on_that_games_board(hardest, result):
    play(save := fresh_save(), **{"asks" if result == "hinted" else "pauses": lambda lesson: lesson == hardest})
    assert {name: one for name, one in studied(save).items() if one != "found"} == {hardest: result}
    drills = ask("practice.plan", trials=ask("skills.study", save=save), done=[], time=2)
    own, fresh = (drill for drill in drills if drill["lesson"] == hardest)
    state = ask("learn.open", **own)
    assert state["attempt"]["puzzle"] == PUZZLE and "position" not in fresh
    skipped = ask("learn.act", attempt=state["attempt"], action={"type": "skip"})
    assert skipped["meeting"]["result"] == "stalled" and "meeting" not in state

    hint = ask("learn.act", attempt=state["attempt"], action={"type": "hint"})
    answer = {"type": "write", "changes": hint["outcome"]["changes"]}
    alone, aided = (ask("learn.act", attempt=one["attempt"], action=answer) for one in (state, hint))
    assert (alone["meeting"]["result"], hint["meeting"]["result"]) == ("found", "hinted")
    assert aided["attempt"]["passed"] and "meeting" not in aided


def first_practice(puzzle):
    """What Practice opens after the first hint of a game."""
    act(save := {**new_save("classic", puzzle), "level": "hard", "daily": None}, "hint")
    return ask("learn.open", **ask("practice.plan", trials=ask("skills.study", save=save), done=[], time=2)[0])


def test_a_prompt_on_a_board_of_sums_names_no_clue_by_its_count():
    puzzle = "6:/5/10///////9/5///12//6/5/11/13/5/6//11/:parks-boxes-sums"
    state = first_practice(puzzle)
    assert state["attempt"]["puzzle"] == puzzle
    assert "a clue that sees only the tallest tower" in json.dumps(state["task"]["says"])


@pytest.mark.parametrize(
    ("lesson", "rules", "top_clue", "move", "is_taken"),
    [
        ("clue-n", (), 4, "set 15=m1.2", True),
        ("clue-n", ("sums",), 10, "set 15=m1.2", False),
        ("naked-pair", ("boxes",), 0, "set 0=m1.2 1=m1.2", True),
        ("naked-pair", ("boxes",), 0, "set 0=m1.2 5=m1.2", False),
        ("last-place", ("parks",), 0, "set 0=m2.3 1=m2.3", False),
    ],
)
def test_a_board_is_taken_only_if_the_prompt_is_true_of_it(lesson, rules, top_clue, move, is_taken):
    puzzle = pysky.dumps(blank(4, {2: 1} if "parks" in rules else {}, rules, top={0: top_clue}), "towers")
    game = ClassicGame(pysky.parse(puzzle))
    game.record(move)
    assert finish(steps_by(lesson, game.puzzle, game.cells, game.position.marks))
    state = ask("learn.open", lesson=lesson, task=1, position={"puzzle": puzzle, "move": move})
    assert (state["attempt"]["puzzle"] == puzzle) == is_taken


def test_the_x_wing_example_asks_what_it_answers():
    beats = ask("learn.open", lesson="x-wing")["task"]["told"]["beats"]
    assert "Which cells cannot be" in json.dumps(beats[-4]) and "cannot be" in json.dumps(beats[-1])


def test_a_wrong_answer_is_a_miss_but_a_true_move_of_another_technique_is_not():
    puzzle = "4:4/3/2/1/1/2/2/2/4/3/2/1/1/2/2/2"
    state = ask("learn.open", lesson="clue-1", task=1, position={"puzzle": puzzle, "move": "set 0=1"})
    true, wrong = (
        ask("learn.act", attempt=state["attempt"], action={"type": "place", "cells": [1], "height": height})
        for height in (2, 3)
    )
    assert true["outcome"]["refused"] and "meeting" not in true
    assert wrong["meeting"]["result"] == "wrong"


def test_a_wrong_height_is_not_argued_at_much_greater_length_than_the_step_that_is_sought():
    state = ask(
        "learn.open",
        lesson="clue-1",
        task=1,
        position={"puzzle": "4:1/2/2/3/3/2/2/1/1/2/2/3/3/2/2/1", "move": "set 0=4"},
    )
    told = [
        ask("learn.act", attempt=state["attempt"], action={"type": "place", "cells": [cell], "height": height})[
            "outcome"
        ]
        for cell in range(1, 16)
        for height in (1, 2, 3)
    ]
    lengths = [len(outcome["reasoning"]["beats"]) for outcome in told if "reasoning" in outcome]
    assert max(lengths) <= 4
    assert any("Look again" in json.dumps(outcome) for outcome in told)
