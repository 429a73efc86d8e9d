"""The survey behind the table in `pysky/generator/availability.py`. It counts attempts, not time."""

from itertools import takewhile

from pysky.generator.availability import Style, sizes_for
from pysky.generator.levels import attempt
from pysky.layout import layout_for
from pysky.logic.levels import LEVELS
from pysky.rng import Rng
from pysky.rules import Rules
from pysky.work import finish
from tests.oracle import MIXES

# By size: about a second's worth. A grid that needs no givens takes three times as long to seek.
_ATTEMPTS = {1: 3, 2: 12, 3: 24, 4: 60, 5: 36, 6: 18, 7: 9}


def _comes_readily(size, rules, level, style):
    """Whether a puzzle comes at once, or else the first within half of the attempts and a second within all."""
    allowed = _ATTEMPTS[size] // (3 if style.no_givens and size > 4 else 1)
    if len(rules) < 2:  # these are asked for most, and are worth a longer wait
        allowed *= 2 if style.no_givens or style.every_clue else 4
    layout, rng, found = layout_for(size, rules), Rng(1), 0
    for tried in range(1, allowed + 1):
        found += bool(finish(attempt(layout, level, style, rng)))
        if found == 2 or (found and tried <= 2):
            return True
        if not found and 2 * tried >= allowed:
            break
    return False


def _span(rules, level, style, within):
    """The sizes at which a level comes readily. With givens, a board beyond 6×6 only has more room for it."""
    sizes = [size for size in sizes_for(rules) if size in within and size in _ATTEMPTS]
    while sizes and not _comes_readily(sizes[0], rules, level, style):
        sizes = [] if style.no_givens and sizes[0] >= 5 else sizes[1:]
    if not sizes:
        return range(0)
    if not style.no_givens:
        gaps = [size for size in sizes[1:] if size <= 6 and not _comes_readily(size, rules, level, style)]
        return range(gaps[-1] + 1 if gaps else sizes[0], 10) if 6 not in gaps else range(0)
    readily = [sizes[0], *takewhile(lambda size: _comes_readily(size, rules, level, style), sizes[1:])]
    return range(sizes[0], readily[-1] + 1)


def _row(rules):
    """Symmetric puzzles are the harder to make, so they stand for both."""
    columns = []
    for no_givens, every_clue in ((False, False), (False, True), (True, False), (True, True)):
        style, spans = Style(True, no_givens, every_clue), {}
        # Under a mix of rules, the styles stop at hard.
        for level in LEVELS[not no_givens : 3 if len(rules) > 1 and (no_givens or every_clue) else None]:
            # A style is only tried where the level is offered with one style fewer.
            plainer = columns[2 if no_givens and every_clue else 0] if columns else {}
            within = plainer.get(level, range(1 if level == "easy" else 4, 10))
            spans[level] = _span(rules, level, style, within)
        columns.append(spans)
    return " | ".join(
        " ".join(f"{span[0]}-{span[-1]}" if (span := spans.get(level)) else "---" for level in LEVELS[place < 2 :])
        for place, spans in enumerate(columns)
    )


if __name__ == "__main__":
    for mix in sorted(map(Rules, MIXES), key=len):
        print(f"{mix.text or 'classic':28}{_row(mix)}", flush=True)
