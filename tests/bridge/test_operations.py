import copy
import random
from contextlib import suppress

import pysky
from pysky.bridge.operations import OPERATIONS
from pysky.errors import PuzzleError
from tests import oracle
from tests.bridge.requests import CLOCK, IMPOSSIBLE, SAMPLES, SEVERAL, SOLUTION, UNIQUE, act, ask, new_save, said

JUNK = [None, True, -1, 0, 17, 1.5, 10**30, "", "x", "\ud800", [], [None], [99], ["x"], {}, UNIQUE, SEVERAL, IMPOSSIBLE]


def test_every_operation_has_a_sample():
    assert {name for name, _ in SAMPLES} == set(OPERATIONS)


def places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def test_a_damaged_request_gives_a_result_or_our_own_error():
    rng, refused = random.Random(1), 0
    for name, good in SAMPLES * 25:
        args = copy.deepcopy(good)
        if args:
            holder, key = rng.choice(list(places(args)))
            holder[key] = rng.choice(JUNK)
        refused += 1
        with suppress(PuzzleError):
            ask(name, **args)
            refused -= 1
    assert refused > 500


def test_asking_twice_gives_the_same_answer():
    request = {"save": new_save("proof", UNIQUE), "action": {"type": "place", "cells": [0], "height": 1}}
    request |= {"clock": CLOCK, "seen": []}
    assert ask("proof.act", **request) == ask("proof.act", **request)


def test_hint_after_hint_solves_the_puzzle_whatever_the_player_did():
    corrections = set()
    for seed in range(40):
        rng = random.Random(seed)
        clues, givens = oracle.random_puzzle(rng, rng.choice([4, 5]), 0.5, 0.05)
        n = len(clues) // 4
        save = new_save("classic", pysky.dumps(pysky.puzzle.build_puzzle(clues, givens), "towers"))
        settings = {"errors": "off", "tidy": seed % 2 == 0}
        for _ in range(rng.randrange(12)):
            act(
                save,
                rng.choice(["place", "mark", "mark", "fill"]),
                cells=[rng.randrange(n * n)],
                height=rng.randint(1, n),
            )
        for _ in range(3 * n**3):
            hint = act(save, "hint")
            if hint["view"]["finished"]:
                break
            corrections.add(hint["reasoning"]["title"])
            assert act(save, "write", settings, changes=hint["changes"])["added"]
        assert oracle.solves(clues, givens, hint["view"]["board"]["heights"])
    assert {"A mistake", "A missing mark", "Free choice"} <= corrections


def test_hints_on_an_impossible_puzzle_say_so_and_end():
    save = new_save("classic", IMPOSSIBLE)
    for _ in range(100):
        hint = act(save, "hint")
        assert "no solution" in said(hint["reasoning"])
        if not hint["changes"]:
            break
        act(save, "write", changes=hint["changes"])
    assert hint["reasoning"]["title"] == "Contradiction"
    assert act(save, "solve")["message"] == "This puzzle has no solution."


def test_solve_keeps_entries_that_fit_a_solution():
    for solution in pysky.solutions(pysky.parse(SEVERAL)):
        save = new_save("classic", SEVERAL, f"set 5={solution[1][1]}")
        assert act(save, "solve")["view"]["board"]["heights"] == list(sum(solution, ()))


def test_a_seeded_series_starts_as_the_library_does():
    [first, second] = ask("make", size=5, givens=45, clues=90, seed="7", count=2)
    assert pysky.parse(first) == pysky.generate(5, givens=45, clues=90, seed=7) != pysky.parse(second)


def test_a_walkthrough_ends_on_the_solution():
    last = len(ask("walkthrough.outline", puzzle=UNIQUE)["titles"]) - 1
    end, _ = (step["reasoning"] for step in ask("walkthrough.near", puzzle=UNIQUE, index=last))
    assert (end["title"], end["beats"][-1]["overlay"]["contents"]["heights"]) == ("The end", SOLUTION)
