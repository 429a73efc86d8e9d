"""The examples in the README and the docs are true."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import pysky
from pysky.cli.classroom import rush01
from pysky.cli.main import main
from pysky.formats import FORMATS

DOCS = Path(__file__).parents[1] / "docs"
PAGES = pytest.mark.parametrize("page", [DOCS.parent / "README.md", DOCS / "commands.md"], ids=["readme", "commands"])


@PAGES
def test_the_python_session(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


@PAGES
def test_the_console_sessions(page, capsys):
    sessions = re.findall(r"^\$ (.*?)\n(.*?)(?=^\$ |^```)", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    assert sessions
    for line, output in sessions:
        name, *arguments = shlex.split(line)
        {"pysky": main, "rush-01": rush01}[name](arguments)
        assert capsys.readouterr().out == output


def test_every_format_has_an_example_as_we_write_it():
    page = (DOCS / "formats.md").read_text("utf-8")
    examples = dict(re.findall(r"^\| `(\w+)` \|[^|]*\| `(.*)` \|", page, re.MULTILINE))
    examples["grid"] = page.split("```\n")[1].rstrip()
    assert {format: pysky.dumps(pysky.parse(examples[format]), format) for format in FORMATS} == examples
