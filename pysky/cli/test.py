"""`pysky test`."""

from argparse import Namespace
from dataclasses import dataclass

from pysky.cli.console import Console
from pysky.cli.process import DONE, FAILED
from pysky.names import counted, listed
from pysky.tester.cases import ProgramCase, cases_for
from pysky.tester.exercises import EXERCISES, Exercise
from pysky.tester.judging import Fault, judge
from pysky.tester.puzzles import Kind
from pysky.tester.quoting import pasteable, visible_lines
from pysky.tester.running import Run, find_program, run_program

_OPTIONS = ("--like", "--size", "--count", "--seed", "--timeout", "--json")


@dataclass
class _Tally:
    """The cases of one size."""

    cases: int = 0
    failed: int = 0
    slowest: float = 0


def run(args: Namespace, console: Console) -> int:
    exercise = EXERCISES[args.like]
    program = [find_program(args.program), *args.arguments]
    sizes = sorted(set(args.size or exercise.usual_sizes))
    for option in (word for word in args.arguments if word.partition("=")[0] in _OPTIONS):
        console.warn(f"{option} goes to your program. If it is meant for pysky, put it before the program's name")
    report = _Report(console, exercise, program)
    if not console.as_json:
        console.write(f"Testing {pasteable(program)} as {args.like}, at {listed(f'{n}×{n}' for n in sizes)}.")
    for n in sizes:
        console.activity = f"Making the {n}×{n} cases"
        cases = console.finish(cases_for(exercise, n, args.count, args.seed, is_first_size=n == sizes[0]))
        for number, case in enumerate(cases, 1):
            console.activity = f"Testing {n}×{n}, case {number} of {len(cases)}, {report.failed} failed"
            console.draw_progress()
            report.add(case, console.finish(run_program([*program, *case.arguments], args.timeout)))
    report.sum_up()
    return FAILED if report.failed else DONE


class _Report:
    """Tells of each failure as it comes, but for those like one told already."""

    def __init__(self, console: Console, exercise: Exercise, program: list[str]) -> None:
        self.console, self.exercise, self.program = console, exercise, program
        self.tallies: dict[int, _Tally] = {}
        self.told: set[str] = set()
        self.remarks: list[str] = []

    @property
    def failed(self) -> int:
        return sum(tally.failed for tally in self.tallies.values())

    def add(self, case: ProgramCase, run: Run) -> None:
        fault = judge(self.exercise, case, run)
        command = pasteable([*self.program, *case.arguments])
        if not case.is_open:
            tally = self.tallies.setdefault(case.size, _Tally())
            tally.cases += 1
            tally.failed += fault is not None
            tally.slowest = max(tally.slowest, run.seconds)
        elif fault and not judge(self.exercise, case._replace(clues=None, solution=None), run):
            fault = None  # To refuse is as good as to solve.

        if self.console.as_json:
            self._record(case, command, run, fault)
        elif fault and case.is_open:
            if run.crash or run.stopped_for or not self.failed:
                self.remarks.append(f"Not judged, since the exercise leaves it open: {case.kind}")
                self.remarks[-1] += _details(case, command, run, fault)
        elif fault and fault.likeness not in self.told:
            self.told.add(fault.likeness)
            self.console.paragraph(f"FAILED {case.size}×{case.size}, {case.kind}{_details(case, command, run, fault)}")

    def _record(self, case: ProgramCase, command: str, run: Run, fault: Fault | None) -> None:
        self.console.record(
            status="open" if case.is_open else "failed" if fault else "passed",
            size=case.size,
            kind=case.kind,
            arguments=case.arguments,
            command=command,
            output=run.output.decode(errors="backslashreplace"),
            seconds=round(run.seconds, 4),
            **({"reason": fault.reason, "expected": fault.expected.decode()} if fault else {}),
        )

    def sum_up(self) -> None:
        total = sum(tally.cases for tally in self.tallies.values())
        if self.console.as_json:
            slowest = {n: round(tally.slowest, 4) for n, tally in self.tallies.items()}
            self.console.record(status="summary", cases=total, failed=self.failed, slowest=slowest)
            return
        for remark in self.remarks:
            self.console.paragraph(remark)
        self.console.paragraph(f"{'Size':>5}{'Passed':>9}{'Failed':>9}{'Slowest':>12}")
        for n, tally in self.tallies.items():
            self.console.write(f"{f'{n}×{n}':>5}{tally.cases - tally.failed:9}{tally.failed:9}{tally.slowest:10.3f} s")
        if not self.failed:
            self.console.paragraph(f"All {total:,} cases passed.")
            return
        self.console.paragraph(f"{self.failed:,} of {counted(total, 'case')} failed.")
        if untold := self.failed - len(self.told):
            self.console.write(f"Not shown: {untold:,} that failed like one above. --json lists every case.")


def _details(case: ProgramCase, command: str, run: Run, fault: Fault) -> str:
    is_one_of_many = case.kind == Kind.SEVERAL.value
    parts = {
        "Run": [command],
        "Expected": visible_lines(fault.expected) + ["(or any other solution)"] * is_one_of_many,
        "Got": visible_lines(run.output),
        "Stderr": visible_lines(run.errors) if run.errors else [],
        "Why": fault.reason.splitlines(),
    }
    return "".join(
        f"\n  {'' if index else title:10}{line}" for title, lines in parts.items() for index, line in enumerate(lines)
    )
