"""Counts the puzzles of a text at a glance, so that a batch that is far too long can be refused without reading it."""

import re

from pysky.masks import MAX_SIZE

_ID = r"(?<![\w/])[0-9]++(?:d[ehxu])?:[0-9]*+/[0-9]*+/[0-9]*+/|skyscrapers/[0-9]++/[0-9]"
# Lines in which an ID is not a puzzle of its own: a comment, or a link that has its address twice.
_NOT_COUNTED = r"(?m)^(?:[ \t]*+(?:#(?![pq]=)|//|/\*|%|--).*|.*\]\(|.*href=[^>\n]*+)"
# Any other line that is a puzzle, or that begins one.
_ONE = (
    r'(?m)^(?:\{"size"|"[0-9 ]++" "[0-9]|\[[0-9]++(?:, [0-9]++){19}|[0-9]++(?: [0-9]++){19}'
    r"|[ \t]*+(?:clues ?[:=] |\w++\()?\[?(?:[1-4](?:(?:,? |[,\t])[1-4]){15}|[1-3](?: [1-3]){11}$)"
    r'|(?:\./\S++ )?"[0-9]++(?: [0-9]++){11,63}+"|\[[0-9]++(?:, ?[0-9]++){11,63}+\]$|(?:[0-9]{0,2}/){11}'
    r"""|[ {"']*+(?:[Tt]op\b|T:)|SAVEFILE:|pzprv3|\[?begin\]?$)"""
)
# Three or more short lines of cells and frame: one grid or list, or several with nothing between them.
_BLOCK = r"(?m)^(?:(?=[ \t]*+[^ \n])[-0-9._PX+|,;\t ]{1,70}+(?:\n|\Z)){3,}+"
_EDGE = r"(?m)^[ +]*+--[-+ ]*+$"


def count_at_a_glance(text: str) -> int:
    """Never more than a full reading would find, faults included, and often as many."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    ids = sum(1 for _ in re.finditer(_ID, re.sub(_NOT_COUNTED, "", text)))
    lines = sum(1 for _ in re.finditer(_ONE, text))
    return max(ids, lines, sum(_in_block(block[0]) for block in re.finditer(_BLOCK, text)))


def _in_block(block: str) -> int:
    if not re.search("[1-9]", block):
        return 0
    rows = block.count("\n") - len(re.findall(_EDGE, block))
    width = max(len(re.findall(r"[,;\t]|[^-+|\s,;]++(?![,;\t])|-(?= |$)", line)) for line in block.split("\n", 4)[:4])
    if width < 3:  # A shorter column may be just one side's clues.
        return max(rows * width // (4 * MAX_SIZE), int(rows >= 12))
    return 1 if rows * width <= 4 * MAX_SIZE else max(rows // (width + 1), 1) if rows < 100 else rows // width
