"""Fuzz one reader with atheris, which is not one of the pinned tools: `pip install atheris`.

    python tests/fuzz/fuzz.py TARGET [-max_total_time=120] [other libFuzzer options]

Any input must give a result or a PuzzleError. A finding is saved in the current folder as crash-* or timeout-*; give
that file's name after TARGET to run it again. To add a reader, add a function to TARGETS in targets.py.
"""

import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

with atheris.instrument_imports(include=["pysky"]):
    from pysky.errors import PuzzleError
    from tests.fuzz.targets import TARGETS


def main():
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(f"{__doc__}\nTargets: {', '.join(TARGETS)}")
    name, *options = sys.argv[1:]
    read, samples = TARGETS[name]

    def run(data):
        with suppress(PuzzleError):
            read(data)

    with TemporaryDirectory() as corpus:
        for place, sample in enumerate(samples):
            Path(corpus, str(place)).write_bytes(sample)
        is_replay = any(not option.startswith("-") for option in options)
        atheris.Setup([sys.argv[0], "-timeout=5", *options, *([] if is_replay else [corpus])], run)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
