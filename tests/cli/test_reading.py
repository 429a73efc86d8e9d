"""How the commands take rules, orders of sides and split arguments, and what else `convert` writes."""

from xml.etree import ElementTree

import pytest

import pysky

CLUES = "4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2"
PARKS = "5:3/1/2/1/3/2/3/1/3/2/2/2/1/3/2/3/1/3/1/2:parks"
BARE = PARKS.removesuffix(":parks")


def test_rules_are_given_to_text_that_names_none(run):
    assert run("convert", BARE, "--rules", "parks", "--to", "towers").out == f"{PARKS}\n"
    assert run("count", BARE, "--rules", "parks", "--json").records == run("count", PARKS, "--json").records
    assert run("count", BARE, "--json").records[0]["count"] == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("solve", PARKS, "--rules", "sums"), "own rules are parks, and not sums"),
        (("solve", PARKS, "--rules", "classic"), "and not classic"),
        (("solve", BARE, "--rules", "wrap"), "no rule 'wrap'"),
        (("solve", BARE, "--rules", "boxes"), "5 is prime"),
        (("convert", PARKS, "--to", "queue"), "cannot hold this puzzle's rules"),
        (("convert", PARKS, "--to", "json", "--site", "https://example.org/"), "--site goes with --to link"),
        (("convert", PARKS, "--to", "link", "--site", "example.org"), "https://"),
        (("convert", f"{PARKS}\n{PARKS}", "--to", "svg"), "takes one puzzle"),
        (("check", CLUES, "P 2 3 4\n" * 4), "'P' is a park"),
    ],
)
def test_faults(run, arguments, cause):
    status, out, err = run(*arguments)
    assert (status, out) == (2, "")
    assert cause in err


def test_what_solve_prints_names_the_rules_and_passes_check(run):
    drawn = run("solve", PARKS).out
    assert drawn.startswith("Rules: parks\n")
    assert drawn.count("P") == 5
    for answer in drawn, drawn.replace("P", "."), run("solve", PARKS, "--json").out:
        assert run("check", PARKS, answer, "--json").records == [{"puzzle": PARKS, "status": "solved", "problems": []}]


def test_a_link_opens_the_puzzle(run):
    assert run("convert", PARKS, "--to", "link").out == f"http://127.0.0.1:8642/#p={PARKS}\n"
    link = run("convert", PARKS, "--to", "link", "--site", "https://example.org/pysky/#daily").out
    assert link == f"https://example.org/pysky/#p={PARKS}\n"


def test_a_picture_has_the_clues(run):
    picture = ElementTree.fromstring(run("convert", CLUES, "--to", "svg").out)
    assert sorted(text.text for text in picture.findall(".//{*}text")) == sorted(CLUES.split())


def test_clues_and_cells_as_two_arguments(run):
    cells = "1" + " 0" * 15
    assert run("convert", CLUES, cells, "--to", "towers").out.endswith(",1o\n")
    assert "given as 1" in run("check", CLUES, cells, "2... .... .... ....").out


def test_an_order_that_fits_is_named_and_never_taken_unasked(run):
    puzzle = pysky.generate(5, givens=0, clues=100, seed=3)
    text = " ".join(map(str, puzzle.top + puzzle.left + puzzle.right + puzzle.bottom))
    status, out, _ = run("solve", text)
    assert status == 1
    assert "--from top-left-right-bottom" in out
    assert pysky.parse(run("convert", text, "--from", "top-left-right-bottom", "--to", "towers").out) == puzzle
