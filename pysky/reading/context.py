"""The last pass: reads each lead under the rules that the text around it names, and refuses it where that text may hold
more of the puzzle than was read."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from pysky.errors import ParseError, shown
from pysky.names import listed
from pysky.puzzle import Puzzle
from pysky.reading.finding import Finding
from pysky.reading.lead import Lead
from pysky.reading.lines import TextLine
from pysky.reading.remarks import Remark, remark_in
from pysky.reading.rows import is_board, is_partial_board
from pysky.reading.vocabulary import role_of
from pysky.rules import CLASSIC, RULE_WORDS, Rules

# A size or a switch further from the puzzle than this many lines is about something else, as in a long program.
_NEAR = 10
# "Puzzle 2" begins another puzzle. "Step 2", "Size 4" and "With 3 givens" need not.
_NUMBERED_TITLE = r"(?i)\W*+(?!step|size|part|row)[^\W\d]{3,}+ #?[0-9]++(?! ?[^\W\d])"


def settle(leads: Iterator[Lead], lines: deque[TextLine], rules: Rules | None) -> Iterator[Finding]:
    """`lines` fills as the leads are drawn. `rules` are the caller's, for text that names none."""
    before: Lead | None = None
    headings: list[Remark] = []  # those above earlier puzzles that may speak of later ones too
    unstated = 0  # the size of the puzzle before, unless a remark of its own stated it
    for lead, after in pairwise(chain(leads, [None])):
        assert lead
        own = _remarks_of(lead, lines, after, is_first=before is None)
        sizes = _sizes_stated(own, lead, unstated)
        own = [each for each in own if each.kind != "size" and (each.kind != "switch" or _is_near(each, lead))]
        finding = _finding(lead, own, rules)
        unstated = finding.puzzle.size if finding.puzzle and not sizes else 0
        if finding.puzzle:
            doubts = own if finding.puzzle.rules or rules is not None else [*own, *headings]
            error = (
                _doubt(lead, finding.puzzle, doubts, rules)
                or _other_size(finding.puzzle, sizes)
                or _board_beside(lead, finding.puzzle, (before, after))
            )
            finding = finding._replace(puzzle=None, error=error) if error else finding
        # The lines that name its rules are a part of it, for whoever moves or removes a puzzle by its lines.
        span = [lead.line, lead.last_line, *(remark.line for remark in own)]
        yield finding._replace(line=min(span), last_line=max(span)) if own else finding
        headings = [each._replace(kind="heading") for each in own if _may_hold_further(each, lead)] or headings
        before = lead


def _remarks_of(lead: Lead, lines: deque[TextLine], after: Lead | None, is_first: bool) -> list[Remark]:
    """Those above a lead and on its lines, and those below it that are not the next one's."""
    own = []
    while lines and (not after or lines[0].number < after.line):
        is_read = lead.unread is not None and lead.line <= lines[0].number <= lead.last_line
        remark = None if is_read else remark_in(*lines[0])
        if remark and remark.line > lead.last_line:
            is_apart = after and (remark.line > lead.last_line + 1 or remark.line + 1 == after.line)
            if is_apart and remark.kind not in ("height", "board"):
                break
            if remark.rules and (after or not is_first):  # It could as well be about the others.
                remark = remark._replace(kind="mention")
        lines.popleft()
        own.append(remark)
    if lead.unread is not None:  # JSON's reader has seen to the size.
        own += (said._replace(size=0) for text in lead.unread if (said := remark_in(lead.line, text)))
    elif lines and lines[0].number <= lead.last_line:  # a line that it shares with the next
        own.append(remark_in(*lines[0]))
    return list(filter(None, own))


def _sizes_stated(remarks: Sequence[Remark], lead: Lead, size_before: int) -> list[Remark]:
    """One above the lead may instead be the last key of the puzzle before."""
    stated = (remark for remark in remarks if remark.size and _is_near(remark, lead))
    return [remark for remark in stated if remark.line >= lead.line or remark.size != size_before]


def _is_near(remark: Remark, lead: Lead) -> bool:
    return lead.line - _NEAR <= remark.line <= lead.last_line + _NEAR


def _may_hold_further(remark: Remark, lead: Lead) -> bool:
    is_outside = not lead.line <= remark.line <= lead.last_line
    is_grids_own = remark.kind == "label" and lead.format == "grid"
    return bool(remark.rules) and is_outside and not is_grids_own and not remark.is_numbered


def _finding(lead: Lead, remarks: Sequence[Remark], rules: Rules | None) -> Finding:
    named = {rule for remark in remarks if remark.kind in ("label", "rules") for rule in remark.rules}
    if named & {"parks2", "parks3"}:
        named.discard("parks")
    # A title says "with parks" of any number of them, and need not name every rule.
    is_exact = any(remark.kind == "label" for remark in remarks)
    return lead.follow(sorted(named) if named and (is_exact or not rules) else rules or ())


def _doubt(lead: Lead, puzzle: Puzzle, remarks: Sequence[Remark], rules: Rules | None) -> ParseError | None:
    if rules is not None and puzzle.rules != rules:
        cause = f"this puzzle's own rules are {listed(puzzle.rules)}, and not {listed(rules) or 'the classic ones'}"
        return ParseError(cause, lead.line)
    held = {*puzzle.rules, *["parks"] * bool(puzzle.rules.parks)}
    for remark in remarks:
        if remark.kind == "unknown":
            cause = f"{remark.quoted} names a rule that pysky does not have: its rules are {listed(RULE_WORDS)}"
        elif remark.tallest in range(max(puzzle.size - 3, 1), puzzle.layout.tallest):
            cause = f"{remark.quoted} leaves room for parks: if there are any, say how many, as in 'Rules: parks2'"
        elif remark.kind == "height" or (remark.kind == "board" and not _is_read(remark, lead)):
            cause = f"{remark.quoted} could hold givens, and was not read: draw them in a grid, or remove it"
        elif remark.kind == "switch" and rules is None:
            cause = f"{remark.quoted} could name a rule that pysky does not have: if it does not, remove it"
        elif held.issuperset(remark.rules) or (remark.kind == "mention" and rules == CLASSIC):
            continue
        elif remark.kind == "heading":
            cause = f"{remark.quoted} on line {remark.line} could hold for this puzzle too: {_advice(remark)}"
            return ParseError(cause, lead.line)
        elif remark.kind == "mention":
            cause = f"{remark.quoted} could name a rule of the puzzle: {_advice(remark)}"
        else:
            cause = f"{remark.quoted} names other rules than the puzzle's, which are {listed(puzzle.rules)}"
        return ParseError(cause, remark.line)
    return None


def _other_size(puzzle: Puzzle, stated: Sequence[Remark]) -> ParseError | None:
    """A program may also call the length of its list of clues a size."""
    if not stated or any(remark.size in (puzzle.size, len(puzzle.clues)) for remark in stated):
        return None
    remark = stated[-1]
    cause = f"{remark.quoted} makes the size {remark.size}, but the clues are those of size {puzzle.size}"
    return ParseError(cause, remark.line)


def _is_read(board: Remark, lead: Lead) -> bool:
    """Whether what looks like a board is a named part of the lead, or its very rows, as in `grid = [4, 3, 2, …]`."""
    if lead.rows:
        return any(row.line == board.line for row in lead.rows)
    return lead.format in ("named", "queue") and lead.line <= board.line <= lead.last_line


def _advice(remark: Remark) -> str:
    rules = ", ".join(dict.fromkeys(remark.rules))
    return f"if so, put the line 'Rules: {rules}' above the puzzle; if not, remove that word"


def _board_beside(lead: Lead, puzzle: Puzzle, neighbours: Sequence[Lead | None]) -> ParseError | None:
    for other in neighbours:
        if other and other.rows and len(other.rows) != len(lead.rows) and _may_be_givens(other, lead, puzzle):
            cells = shown(" ".join(cell or "." for row in other.rows for cell in row.cells))
            cause = f"the grid on line {other.line} could hold this puzzle's givens, {cells}"
            return ParseError(f"{cause}: write 'clues:' before the clues and 'givens:' before it", lead.line)
    return None


def _may_be_givens(other: Lead, lead: Lead, puzzle: Puzzle) -> bool:
    n, label = puzzle.size, other.rows[0].label
    cells = [cell for row in other.rows for cell in (row.cells if len(row.cells) == n else row.words)]
    if role_of(label) == "board" and is_partial_board(cells, n):
        return True
    is_after = other.line > lead.line
    if any(puzzle.cells) or re.match(_NUMBERED_TITLE, (other if is_after else lead).title):
        return False
    if lead.format == "named" and is_after:  # Whoever names the sides does not go on to a bare list of clues.
        return is_board(cells, n)
    # On one line, only a name tells the 16 cells of a 4×4 from the next puzzle of a batch.
    is_assigned = lead.format == "named" and label.endswith("=")
    return (n != 4 or len(other.rows) == 4 or is_assigned) and is_partial_board(cells, n)
