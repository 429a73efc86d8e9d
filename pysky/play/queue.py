"""The queue of puzzles to play next. It is the player's own text, so what cannot be read stays there to be mended."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from pysky.errors import PuzzleError, shown
from pysky.formats import towers
from pysky.puzzle import Puzzle
from pysky.reading import read_findings
from pysky.reading.finding import AmbiguousError, Finding
from pysky.work import Progress, Work

MAX_QUEUE = 10_000


class QueueContents(NamedTuple):
    findings: list[Finding]

    @property
    def puzzles(self) -> list[Puzzle]:
        return [finding.puzzle for finding in self.findings if finding.puzzle]

    @property
    def errors(self) -> list[str]:
        return [str(finding.error) for finding in self.findings if finding.error]


def read_queue(text: str, order: str | None = None) -> Work[QueueContents]:
    """`order` is the format in which to take what could be read in more than one way."""
    findings: list[Finding] = []
    lines = _lines(text) if order else []
    for finding in read_findings(text):
        if order and isinstance(finding.error, AmbiguousError):
            own_lines = "\n".join(lines[finding.line - 1 : finding.last_line])
            finding = next((again for again in read_findings(own_lines, order) if again.puzzle), finding)
        if len(findings) == MAX_QUEUE:
            raise PuzzleError(f"There are too many puzzles: the limit is {MAX_QUEUE:,}.")
        findings.append(finding)
        yield Progress(len(findings))
    return QueueContents(findings)


def passed_over(text: str, reading: QueueContents) -> list[str]:
    """The lines that gave neither a puzzle nor an error: titles, remarks, or a puzzle garbled past recognition."""
    read = {number for finding in reading.findings for number in range(finding.line, finding.last_line + 1)}
    # The brackets round a JSON list belong to none of its puzzles.
    lines = ((number, line.strip()) for number, line in enumerate(_lines(text), 1) if number not in read)
    return [f"line {number}: {shown(line)}" for number, line in lines if line.strip("[],\ufeff")]


def take_first(text: str) -> Work[tuple[Puzzle | None, str, list[str]]]:
    """The first valid puzzle, the text without it, and why each line before it was skipped."""
    skipped: list[str] = []
    for group in _by_line(read_findings(text)):
        yield None
        # A line of several puzzles, such as a link to a queue, is taken apart only if all of it can be read.
        if group.errors:
            skipped += group.errors
            continue
        first, *others = group.puzzles
        lines = _lines(text)
        lines[group.findings[0].line - 1 : group.findings[-1].last_line] = map(towers.write, others)
        return first, "\n".join(lines), skipped
    return None, text, skipped


def not_yet_queued(more: str, text: str, known: Collection[Puzzle]) -> Work[str]:
    """`more`, without the lines that would add nothing to the queue's text and to the puzzles known elsewhere."""
    present = {*known, *(yield from read_queue(text)).puzzles}
    old_lines, lines = set(_lines(text)), _lines(more)
    keep = [line not in old_lines for line in lines]
    for group in _by_line((yield from read_queue(more)).findings):
        own = slice(group.findings[0].line - 1, group.findings[-1].last_line)
        is_new = any(keep[own]) if group.errors else not present.issuperset(group.puzzles)
        keep[own] = [is_new] * len(keep[own])
    # A blank line may be all that parts two drawn grids.
    return "\n".join(line for line, kept in zip(lines, keep, strict=True) if kept or not line.strip()).strip("\n")


def _by_line(findings: Iterable[Finding]) -> Iterator[QueueContents]:
    group: list[Finding] = []
    for finding in findings:
        if group and finding.line > group[-1].last_line:
            yield QueueContents(group)
            group = []
        group.append(finding)
    if group:
        yield QueueContents(group)


def _lines(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text)
