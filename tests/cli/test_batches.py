"""Records, and batches on several cores."""

import pytest

import pysky
from pysky.cli import inputs, spool, workers
from pysky.writing import TARGETS

HARD = "generate", "--size", 5, "--level", "hard", "--seed", 1


@pytest.fixture
def pools(monkeypatch):
    """The pools that are started. Every batch counts as long."""
    started, new_pool = [], workers._new_pool
    monkeypatch.setattr(workers, "SECONDS_ALONE", 0)
    monkeypatch.setattr(workers, "_new_pool", lambda jobs: started.append(jobs) or new_pool(jobs))
    return started


def test_a_record_holds_what_solve_and_explain_say(run):
    records = run(*HARD, "--count", 2, "--json").records
    assert [record["puzzle"] for record in records] == run(*HARD, "--count", 2).out.split()
    assert pysky.parse(records[0]["puzzle"]) == pysky.generate(5, level="hard", seed=1)
    for record in records:
        [solved], [explained] = (run(verb, "--json", record["puzzle"]).records for verb in ("solve", "explain"))
        graded = {key: explained[key] for key in ("puzzle", "level", "rating")}
        assert record == {**graded, "solution": solved["grid"]}


def test_only_a_record_with_one_solution_has_a_level(run):
    options = "--size", 4, "--givens", 10, "--clues", 50, "--allow-infeasible", "--count", 30, "--seed", 1
    counts = set()
    for record in run("generate", *options, "--json").records:
        count = pysky.count_solutions(pysky.parse(record["puzzle"]), limit=2)
        assert ("level" in record, "rating" in record, bool(record["solution"])) == (count == 1, count == 1, count > 0)
        counts.add(count)
    assert counts == {0, 1, 2}


@pytest.mark.parametrize(
    "options",
    [
        ("--size", 4, "--count", 20, "--json"),
        ("--size", 3, "--count", 13, "--to", "grid"),  # It runs out.
        ("--size", 4, "--givens", 0, "--clues", 30, "--count", 40, "--allow-infeasible"),
    ],
)
def test_workers_generate_what_one_process_does(run, pools, options):
    alone, shared = (run("generate", *options, "--seed", 1, "--jobs", jobs) for jobs in (1, 3))
    assert alone == shared
    assert pools == [3]


@pytest.mark.parametrize("flags", [(), ("--json",)])
@pytest.mark.parametrize("command", ["solve", "count", "explain"])
def test_workers_answer_as_one_process_does(run, pools, command, flags):
    made = run("generate", "--size", 4, "--givens", 10, "--allow-infeasible", "--count", 30, "--seed", 1).out
    text = f"{made}4:1/2/3\n4 3 2 1 1 2 2 2 2 2 2 1 1 2 3 4\n"
    pools.clear()
    alone, shared = (run(command, "-", *flags, "--jobs", jobs, stdin=text) for jobs in (1, 2))
    assert alone == shared
    assert (alone.status, pools) == (2, [2])


@pytest.mark.parametrize("count", [3, 4, 9, 10])
def test_a_batch_comes_back_whole_from_disk(run, monkeypatch, count):
    monkeypatch.setattr(spool, "CHUNK", 3)
    monkeypatch.setattr(inputs, "_BLOCK", 7)
    records = run("generate", "--size", 4, "--count", count, "--json")
    outcome = run("solve", "--json", "-", stdin=f"{records.out}# “é”\n4:1/2/3\n")
    *solved, invalid = outcome.records
    assert [one["grid"] for one in solved] == [record["solution"] for record in records.records]
    assert invalid["error"].startswith(f"line {count + 2}:")


def test_a_system_without_workers_still_does_the_batch(run, pools, monkeypatch):
    monkeypatch.setattr(workers, "_new_pool", lambda jobs: None)
    assert len(run("generate", "--size", 4, "--count", 5, "--jobs", 2).out.split()) == 5


def test_a_short_batch_starts_no_worker(run, pools, monkeypatch):
    monkeypatch.setattr(workers, "SECONDS_ALONE", 60)
    assert run("generate", "--size", 4, "--count", 5, "--jobs", 2).status == 0
    assert not pools


def test_generate_stops_when_out_of_time(run):
    status, out, err = run("generate", "--size", 9, "--level", "hard", "--givens", 0, "--timeout", 0)
    assert (status, out) == (3, "")
    assert "--timeout" in err


@pytest.mark.parametrize("format", TARGETS)
def test_generate_writes_every_form_that_convert_does(run, format):
    options = "generate", "--size", 4, "--level", "easy", "--givens", 0, "--seed", 1
    site = ("--site", "https://example.org/") if format == "link" else ()
    made = run(*options, "--to", format, *site)
    assert made == run("convert", run(*options).out, "--to", format, *site)
    assert made.status == 0


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--json", "--to", "grid"), "does not go with --to"),
        (("--to", "svg", "--count", 2), "one puzzle"),
        (("--site", "https://example.org/"), "goes with --to link"),
        (("--jobs", 0), "from 1 up"),
    ],
)
def test_options_that_do_not_fit_are_named(run, options, cause):
    status, _, err = run("generate", "--size", 4, *options)
    assert status == 2
    assert cause in err


def test_a_refusal_names_the_levels_that_there_are(run):
    assert run("generate", "--size", 3, "--level", "hard").err.endswith("too small for that level. Choose easy.\n")
