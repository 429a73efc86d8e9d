"""Times pysky beside its peers, and checks every answer. docs/performance.md explains the figures."""

import argparse
import platform
from importlib.util import find_spec
from pathlib import Path

from tests.benchmarks import explaining, generating, memory, pictures, reading, solving, testing, watching


def browser(options):
    if not find_spec("playwright"):
        print("Skipped: Chromium. Install the `test` extra.")
        return
    from tests.benchmarks.browser import run

    run(options.folder, options.c_solver, options.slowdown)


SECTIONS = {
    "solve": solving.solve,
    "count": solving.count,
    "large": solving.large,
    "variants": solving.variants,
    "tails": solving.tails,
    "steep": solving.steep,
    "command": solving.command,
    "queries": solving.queries,
    "generate": generating.against_towers,
    "levels": generating.levels,
    "styles": generating.styles,
    "rules": generating.by_rule,
    "depth": generating.depth,
    "slow-kinds": generating.slow_kinds,
    "jobs": generating.jobs,
    "reasons": explaining.reasons,
    "reading": reading.batches,
    "junk": reading.junk,
    "memory": memory.batch,
    "widest": memory.widest,
    "tester": testing.default_run,
    "pictures": pictures.run,
    "watch": watching.strategies,
    "browser": browser,
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)}; all unless given")
    parser.add_argument("--folder", type=Path, help="NAME.jsonl files, to use in place of the seeded sets of that name")
    parser.add_argument("--c-solver", type=Path, help="a binary of TonyCongqianWang/SkyscraperSolver")
    parser.add_argument("--rush-01", type=Path, metavar="PROGRAM", help="a right rush-01, for pysky test to run")
    parser.add_argument("--sample", type=int, metavar="K", help="use at most K puzzles for each row")
    parser.add_argument("--slowdown", type=int, default=1, metavar="K", help="run the browser K times more slowly")
    options = parser.parse_args()
    if unknown := [name for name in options.sections if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]!r}: choose from {', '.join(SECTIONS)}")
    if options.folder and not any(options.folder.glob("*.jsonl")):
        parser.error(f"{options.folder} is not a folder with .jsonl files")
    if options.sample is not None and options.sample < 1:
        parser.error("--sample must be at least 1")

    print(f"{platform.python_implementation()} {platform.python_version()} on {platform.platform()}")
    print("Times are CPU time a puzzle, in ms. Ratio is pysky's mean over the peer's, on the puzzles that both had.")
    for name in options.sections or SECTIONS:
        print(f"\n## {name}\n", flush=True)
        SECTIONS[name](options)


if __name__ == "__main__":
    main()
