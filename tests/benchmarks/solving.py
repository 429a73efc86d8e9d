"""The sections that time the exact solver."""

import compileall
import json
import sys
from contextlib import ExitStack
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pysky
from pysky import solver
from pysky.work import finish
from tests import oracle
from tests.benchmarks import peers
from tests.benchmarks.measure import (
    fresh_process,
    milliseconds,
    print_comparison,
    print_comparison_header,
    print_header,
    print_row,
    require,
    run_program,
    run_work,
)
from tests.benchmarks.sets import load, spread

_CP_SAT_SAMPLE = 12  # puzzles a set: it is slow
_COMMAND_RUNS = 5
_TURN = 10  # puzzles


def _solves(case, cells):
    return bool(cells) and oracle.solves(case.puzzle.clues, case.puzzle.cells, cells, case.puzzle.rules)


def _is_solution(case, answer, every_answer):
    if answer is None:
        return not (case.solvable or case.count or any(_solves(case, cells) for cells in every_answer))
    return _solves(case, answer)


def _is_count(case, answer, every_answer):
    return len(set(every_answer)) == 1 if case.count is None else answer == case.count


def _is_verdict(case, answer, _):
    return len(set(answer)) == min(case.count, 2) and all(_solves(case, cells) for cells in answer)


def _is_smallest(case, answer, _):
    """The tests hold it to brute force. Here it must at least be no larger than twenty other solutions."""
    others = finish(solver.some_solutions(case.puzzle, 20))
    return _is_solution(case, answer, others) and all(answer <= other for other in others)


def _numbers_for(name, cases, cp_sat_sample):
    if name == "C solver":
        return [number for number, case in enumerate(cases) if case.puzzle.size <= peers.C_SOLVER_MAX_SIZE]
    return spread(range(len(cases)), cp_sat_sample if name == "CP-SAT" else None)


def _compare(label, cases, contenders, is_right, cp_sat_sample=_CP_SAT_SAMPLE):
    """The contenders take turns, so that a change in the machine's speed touches them all."""
    if not cases:
        return
    runs = {name: {} for name in contenders}
    with ExitStack() as stack:
        processes = {name: stack.enter_context(fresh_process()) for name in contenders}
        for turn in range(0, len(cases), _TURN):
            for name, call in contenders.items():
                numbers = [
                    number for number in _numbers_for(name, cases, cp_sat_sample) if turn <= number < turn + _TURN
                ]
                done = processes[name].map(call, [cases[number].puzzle for number in numbers], chunksize=_TURN)
                runs[name].update(zip(numbers, done, strict=True))
    for number, case in enumerate(cases):
        ended = {name: done[number] for name, done in runs.items() if number in done and not done[number].stopped}
        for name, run in ended.items():
            if not is_right(case, run.answer, [other.answer for other in ended.values()]):
                require(name != "pysky", f"pysky answers {run.answer} to {pysky.dumps(case.puzzle, 'towers')}")
                runs[name][number] = run._replace(wrong=True)
    print_comparison(label, {name: done for name, done in runs.items() if done})


def _finders(c_solver=None, cp_sat=None, glucose=None, limit=30):
    contenders = {"pysky": partial(run_work, solver.find_solution, limit=limit)}
    if c_solver:
        contenders["C solver"] = partial(peers.c_solve, c_solver)
    if cp_sat:
        contenders["CP-SAT"] = partial(peers.cp_sat_solve, limit=limit)
    if glucose:
        contenders["Glucose"] = partial(peers.glucose_solve, limit=limit)
    return contenders


def solve(options):
    contenders = _finders(peers.find_c_solver(options.c_solver), peers.find_cp_sat())
    print_comparison_header()
    for name in ("full7", "full8", "full9", "full9-hard", "towers", "published", "minimal9", "impossible"):
        _compare(name, load(name, options.folder, options.sample), contenders, _is_solution)


def count(options):
    contenders = {"pysky": partial(run_work, solver.count)}
    if c_solver := peers.find_c_solver(options.c_solver):
        contenders["C solver"] = partial(peers.c_count, c_solver)
    print_comparison_header()
    _compare("many", load("many", options.folder, options.sample), contenders, _is_count)


def large(options):
    cp_sat = peers.find_cp_sat()
    print_comparison_header()
    cases = load("large", options.folder)
    for n in sorted({case.puzzle.size for case in cases}):
        of_size = spread((case for case in cases if case.puzzle.size == n), options.sample)
        _compare(f"large, {n}×{n}", of_size, _finders(cp_sat=cp_sat), _is_solution)
    for name in ("blank16", "sparse16", "givens16"):
        _compare(name, load(name, options.folder, options.sample), _finders(), _is_solution)


def variants(options):
    contenders = _finders(cp_sat=peers.find_cp_sat())
    print_comparison_header()
    _compare("variants", load("variants", options.folder, options.sample), contenders, _is_solution, None)


def tails(options):
    """Large boards against a SAT solver: some not picked at all, and some of the kinds that are slowest."""
    contenders = _finders(glucose=peers.find_glucose(), limit=20)
    print_comparison_header()
    for name in ("wide", "tails", "slow", "any-rules", "large-sums", "large-boxes"):
        _compare(name, load(name, options.folder, options.sample), contenders, _is_solution)


def steep(options):
    contenders = _finders(glucose=peers.find_glucose(), limit=20)
    print_comparison_header()
    for name in ("steep", "mistyped"):
        _compare(name, load(name, options.folder, options.sample), contenders, _is_solution)


def command(options):
    """One `pysky solve` of a whole file, Python's start included, against a run of the C solver for each puzzle."""
    cases = load("towers", options.folder, options.sample) or load("minimal7", None, options.sample)
    c_solver, puzzles = peers.find_c_solver(options.c_solver), [case.puzzle for case in cases]
    # As pip does. Where Python is told to write no bytecode, each run would compile the package again.
    compileall.compile_dir(Path(pysky.__file__).parent, quiet=1)
    print_header("Puzzles", "pysky solve", "C solver", "Ratio")
    with TemporaryDirectory() as folder, fresh_process() as process:
        path = Path(folder, "puzzles.txt")
        path.write_text("\n".join(pysky.dumps(puzzle, "towers") for puzzle in puzzles), encoding="utf-8")
        ours, theirs = [], []
        for _ in range(_COMMAND_RUNS):
            run = process.submit(run_program, [sys.executable, "-m", "pysky", "solve", "--json", path], 10).result()
            grids = [list(chain(*json.loads(line)["grid"])) for line in run.answer.splitlines()]
            require(len(grids) == len(cases) and all(map(_solves, cases, grids)), "pysky solve is wrong")
            ours.append(run.seconds)
            if c_solver:
                theirs.append(sum(run.seconds for run in process.map(partial(peers.c_solve, c_solver), puzzles)))
    against = (milliseconds(median(theirs)), f"{median(ours) / median(theirs):.2g}×") if theirs else ("", "")
    print_row(len(cases), milliseconds(median(ours)), *against)


def _verdict(puzzle):
    return solver.some_solutions(puzzle, 2)


def queries(options):
    print_comparison_header()
    for name in ("minimal7", "minimal9"):
        cases = load(name, None, options.sample)
        _compare(f"one or several? {name}", cases, {"pysky": partial(run_work, _verdict)}, _is_verdict)
    cases = load("full9", options.folder, options.sample or 50)
    _compare("smallest, full9", cases, {"pysky": partial(run_work, solver.smallest_solution)}, _is_smallest)
