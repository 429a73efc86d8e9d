"""Lines as pysky writes them are read with few imports, and to the same result."""

import random
import subprocess
import sys

import pytest

from pysky import dumps
from pysky.reading import read_findings
from pysky.reading.finding import Choices
from pysky.reading.settle import Reader
from pysky.rules import Rules
from tests.reading.test_files import under
from tests.reading.test_named import sample
from tests.reading.test_pasted import CLUES

EXACT = [
    *(dumps(sample(n), format) for n in (3, 4, 12) for format in ("towers", "queue", "json")),
    *(dumps(under(rules), format) for rules in ("parks", "diagonals-sums") for format in ("towers", "json")),
]
OTHERS = ["", "Rules: sums", "size: 5", "r1c1=3", "1", ",a1n", "4:9///////////////", '"1 2 3" "0"', "0 0 3 0", CLUES]


def told(findings):
    return [finding._replace(error=str(finding.error)) for finding in findings]


@pytest.mark.parametrize("rules", [None, Rules(), Rules("parks")])
def test_the_result_is_that_of_the_general_reader(rules):
    rng = random.Random(1)
    for _ in range(150):
        lines = [rng.choice(EXACT if rng.random() < 0.8 else OTHERS) for _ in range(rng.randint(1, 6))]
        text = rng.choice(["\n", "\r\n", "\n\n"]).join(lines)
        assert told(read_findings(text, rules=rules)) == told(Reader([text], Choices(rules=rules)))


def test_so_is_that_of_a_lone_list():
    rng = random.Random(3)
    for _ in range(150):
        n = rng.randint(3, 6)
        numbers = [*sample(n).clues] if rng.random() < 0.3 else [rng.randint(1, n) for _ in range(4 * n)]
        text = " ".join(map(str, numbers)) + rng.choice(["", "", "\n", " 1", "\nRules: sums"])
        assert told(read_findings(text)) == told(Reader([text], Choices()))


def test_so_is_that_of_a_text_that_comes_in_blocks():
    rng = random.Random(2)
    for _ in range(30):
        lines = [rng.choice(EXACT if rng.random() < 0.99 else OTHERS) for _ in range(rng.randint(1, 80))]
        text, step = rng.choice(["\n", "\r\n", "\n\n"]).join(lines), rng.choice([1, 333, 5000])
        first, *more = [text[start : start + step] for start in range(0, len(text), step)]
        assert told(read_findings(first, more=more)) == told(Reader([text], Choices()))


def test_a_command_does_not_import_the_general_reader_for_them():
    program = "import sys, pysky.cli.main as m; m.main(['convert', '-', '--to', 'json']); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", program], input="\n".join(EXACT), capture_output=True, text=True)
    *converted, modules = done.stdout.splitlines()
    assert len(converted) == len(EXACT)
    assert "pysky.reading.own_lines" in modules
    assert "pysky.reading.scan" not in modules
