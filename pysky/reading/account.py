"""An account of a whole text, for the page: each line gives a puzzle, could not be read, or was passed over."""

import re
from typing import NamedTuple

from pysky.errors import ParseError, PuzzleError
from pysky.formats.text import checked_text
from pysky.messages import Message, say
from pysky.puzzle import Puzzle
from pysky.reading import own_lines
from pysky.reading.finding import Choices, Finding
from pysky.rules import Rules
from pysky.work import Progress, Work

MAX_FINDINGS = 10_000


class Passage(NamedTuple):
    """Lines as they were typed. They count from 1, and `last_line` is included."""

    line: int
    last_line: int
    text: str
    error: ParseError | None = None

    @property
    def cause(self) -> Message | str:
        """Why it could not be read, without the number of its line."""
        return self.error.reason if self.error else ""


class Account(NamedTuple):
    findings: list[Finding]
    unread: list[Passage]  # These look like puzzles. Each has its error.
    remarks: list[Passage]  # These are the lines that were passed over, such as titles.

    @property
    def puzzles(self) -> list[Puzzle]:
        return [finding.puzzle for finding in self.findings if finding.puzzle]


def account_for(
    text: str, order: str | None = None, rules: Rules | None = None, *, is_queue: bool = False
) -> Work[Account]:
    """Read the text as the player chose: its lists in that `order`, and its puzzles under those `rules`."""
    findings: list[Finding] = []
    for finding in own_lines.findings([checked_text(text)], Choices(order, rules, overrules=True, is_queue=is_queue)):
        if len(findings) == MAX_FINDINGS:
            raise PuzzleError(say("There are too many puzzles: the limit is {limit}.", limit=MAX_FINDINGS))
        findings.append(finding)
        yield Progress(len(findings))
    lines = re.split(r"\r\n?|\n", text)
    unread = [
        Passage(each.line, each.last_line, "\n".join(lines[each.line - 1 : each.last_line]), each.error)
        for each in findings
        if each.error
    ]
    used = {number for each in findings for number in range(each.line, each.last_line + 1)}
    # Brackets and empty cells that stand between puzzles are not worth a mention.
    remarks = [
        Passage(number, number, line.strip())
        for number, line in enumerate(lines, 1)
        if number not in used and line.strip("[]{},; \t\ufeff")
    ]
    return Account(findings, unread, remarks)
