"""Counts the puzzles of a text at a glance, so that a batch that is far too long can be refused without reading it."""

import re

from pysky.masks import MAX_SIZE

# A line that is a puzzle, or that begins one.
_ONE = (
    r'(?m)^(?:[0-9]++:[0-9]*+/[0-9]*+/|\{"size"|https://puzz\.link/p\?skyscrapers/|"[0-9 ]++" "[0-9]'
    r"|\[[0-9]++(?:, [0-9]++){19}|[0-9]++(?: [0-9]++){19}|\[?[1-4](?:,? [1-4]){15}"
    r'|(?:\./\S++ )?"[0-9]++(?: [0-9]++){11,63}+"|\[[0-9]++(?:, ?[0-9]++){11,63}+\]\r?$'
    r"|(?:[0-9]++[.,] ?|https?://[^\s#]*+#(?:p=)?)[0-9]++:[0-9]*+/[0-9]*+/|(?:[0-9]{0,2}/){11}"
    r"""|[ {"']*+(?:[Tt]op\b|T:)|SAVEFILE:|pzprv3|\[?begin\]?\r?$)"""
)
# Three or more short lines of cells and frame: one grid or list, or several with nothing between them.
_BLOCK = r"(?m)^(?:(?=[ \t]*+[^ \r\n])[-0-9._PX+|,;\t ]{1,70}+\r?(?:\n|\Z)){3,}+"
_EDGE = r"(?m)^[ +]*+--[-+ ]*+\r?$"


def count_at_a_glance(text: str) -> int:
    """Never more than a full reading would find, faults included, and often as many."""
    lines = sum(1 for _ in re.finditer(_ONE, text))
    return max(lines, sum(_in_block(block[0]) for block in re.finditer(_BLOCK, text)))


def _in_block(block: str) -> int:
    if not re.search("[1-9]", block):
        return 0
    rows = block.count("\n") - len(re.findall(_EDGE, block))
    width = max(len(re.findall(r"[,;\t]|[^-+|\s,;]++(?![,;\t])|-(?= |$)", line)) for line in block.split("\n", 4)[:4])
    if width < 3:  # A shorter column may be just one side's clues.
        return max(rows * width // (4 * MAX_SIZE), int(rows >= 12))
    return 1 if rows * width <= 4 * MAX_SIZE else max(rows // (width + 1), 1) if rows < 100 else rows // width
