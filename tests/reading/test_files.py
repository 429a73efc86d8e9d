"""The files of other programs."""

import pytest

from pysky import ParseError, dumps, parse, parse_all
from pysky.puzzle import build_puzzle
from pysky.reading import read_findings
from pysky.rules import Rules
from tests.reading.test_named import sample, spell

PUZZLE = sample(5)


def under(rules, puzzle=PUZZLE):
    tallest = puzzle.size - Rules(rules).parks
    return build_puzzle(
        *([min(value, tallest) for value in part] for part in (puzzle.clues, puzzle.cells)), Rules(rules)
    )


def dashed(*rows):
    return "\n".join(spell(row, " ", "-") for row in rows)


def janko_text(puzzle):
    n, rules = puzzle.size, puzzle.rules
    header = f"{n} {n}" if rules.boxes else f"{n} {n} {n - rules.parks}" + " D" * rules.diagonals
    return f"{header}\n{dashed(puzzle.top, puzzle.bottom, puzzle.left, puzzle.right, *puzzle.givens)}"


def janko_page(puzzle):
    options = "".join(f", {rule}" for rule in puzzle.rules if not rule.startswith("parks"))
    return (
        f'<script id="data" type="application/x-janko">\n[begin]\npuzzle skyscrapers{options}\nauthor Someone\n'
        f"size {puzzle.size}\ndepth {puzzle.layout.tallest}\n[clabels]\n{dashed(puzzle.top, puzzle.bottom)}\n"
        f"[rlabels]\n{dashed(puzzle.left, puzzle.right)}\n\n[problem]\n{dashed(*puzzle.givens)}\n"
        f"[solution]\n{dashed(*[[1] * puzzle.size] * puzzle.size)}\n[moves]\naa,1;ab,2;\n[end]\n</script>"
    )


def save(puzzle):
    records = {
        "SAVEFILE": "Simon Tatham's Portable Puzzle Collection",
        "GAME": "Towers",
        "PARAMS": "9de",
        "CPARAMS": f"{puzzle.size}dh",
        "DESC": dumps(puzzle, "towers").partition(":")[2],
        "STATEPOS": "2",
        "MOVE": "R0,0,2",
    }
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in records.items())


def copy(puzzle):
    rows = zip(puzzle.left, puzzle.givens, puzzle.right, strict=True)
    body = [f"{left or ' '}  {spell(row, ' ', ' ')}  {right or ' '}" for left, row, right in rows]
    return "\n".join([f"   {spell(puzzle.top, ' ', ' ')}", "", *body, "", f"   {spell(puzzle.bottom, ' ', ' ')}"])


def trimmed(text):
    return "\n".join(line.rstrip() for line in text.split("\n"))


def padded(text, width):
    return "\n".join(line.ljust(width) for line in text.split("\n"))


def pzprv3(puzzle):
    rows = zip(puzzle.left, puzzle.givens, puzzle.right, strict=True)
    body = [f"{left or '.'} {spell(row, ' ', '.', 'q{}')} {right or '.'} " for left, row, right in rows]
    body[0] = body[0].replace(" . ", " 2[1,,3,] ", 1)  # what the player wrote
    top, bottom = (f". {spell(side, ' ', '.')} . " for side in (puzzle.top, puzzle.bottom))
    return "\n".join(["pzprv3", "skyscrapers", *[str(puzzle.size)] * 2, top, *body, bottom])


WRITERS = {
    "janko": janko_text,
    "page": janko_page,
    "old-page": lambda puzzle: janko_page(puzzle).replace("[", "").replace("]", ""),
    "save": save,
    "save-on-one-line": lambda puzzle: save(puzzle).replace("\n", ""),
    "copy": copy,
    "trimmed-copy": lambda puzzle: trimmed(copy(puzzle)),
    "copy-with-a-space-more": lambda puzzle: copy(puzzle).replace("\n", " \n"),
    "padded-copy": lambda puzzle: padded(copy(puzzle), 80),
    "pzprv3": pzprv3,
    "pzprv3-on-one-line": lambda puzzle: pzprv3(puzzle).replace("\n", "/") + "/",
    "pzprv3.1": lambda puzzle: (
        pzprv3(puzzle).replace("v3", "v3.1") + '\ninfo:{\n "metadata": {\n  "author": "A"\n }\n}'
    ),
}


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_reads_alone_and_among_others(name, line_end):
    batch = [sample(size, seed) for size in range(3, 10) for seed in range(3)]
    texts = [WRITERS[name](puzzle).replace("\n", line_end) for puzzle in batch]
    assert list(map(parse, texts)) == batch
    between = f"{line_end * 2}Next{line_end}{dumps(PUZZLE, 'towers')}{line_end * 2}"
    assert parse_all(between.join(texts))[::2] == batch


@pytest.mark.parametrize("write", [janko_text, janko_page])
@pytest.mark.parametrize("rules", ["parks", "parks2", "diagonals", "parks-diagonals"])
def test_janko_names_its_rules(write, rules):
    assert parse(write(under(rules))) == under(rules)


def test_janko_has_sums_and_boxes():
    assert parse(janko_page(under("sums"))) == under("sums")
    assert parse(janko_text(under("boxes", sample(9)))) == under("boxes", sample(9))


@pytest.mark.parametrize("side", range(4))
@pytest.mark.parametrize("size", [3, 5, 9])
def test_a_copy_with_a_bare_side_is_never_another_puzzle(size, side):
    puzzle = sample(size).with_spots({size * (size + side) + place: 0 for place in range(size)})
    assert parse(copy(puzzle)) == puzzle
    wider = [padded(copy(puzzle), 2 * size + extra) for extra in range(5, 10)]
    for text in trimmed(copy(puzzle)), copy(puzzle).strip(), trimmed(copy(puzzle)).strip(), *wider:
        assert {finding.puzzle for finding in read_findings(text)} <= {puzzle, None}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (save(PUZZLE).replace("6:Towers", "4:Solo"), "'Solo', and not"),
        (save(PUZZLE).replace("3:5dh", "3:5xy"), "'5xy' names a rule"),
        (save(PUZZLE).replace("3:5dh", "2:5dh"), "does not belong"),
        (janko_text(PUZZLE).replace("5 5 5", "5 5"), "how tall"),
        (janko_text(PUZZLE).replace("5 5 5", "5 5 1"), "up to 3 parks"),
        (janko_page(PUZZLE).replace("skyscrapers", "sudoku"), "'sudoku'"),
        (janko_page(PUZZLE).replace("skyscrapers", "skyscrapers, wrap"), "no rule 'wrap'"),
        (janko_page(PUZZLE).replace("[solution]", "[areas]"), "'.areas.' does not belong"),
        (pzprv3(PUZZLE).replace("skyscrapers", "nurikabe"), "'nurikabe'"),
        (pzprv3(PUZZLE).replace("skyscrapers", "v:\nskyscrapers"), "variant"),
        (pzprv3(PUZZLE).replace("5\n5", "5\n4"), "square"),
        ("https://example.org/penpa-edit/#m=solve&p=7Vd4:1/2/3/4/5", "Penpa"),
        ("https://example.org/?m=edit&p=abc", "Penpa"),
    ],
    ids=lambda value: value[-20:],
)
def test_faults(text, cause):
    with pytest.raises(ParseError, match=cause):
        parse(text)
