"""Makes a Finding of each puzzle: it is read with its board, under the rules that hold for it, or it is refused."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from math import inf

from pysky.errors import ParseError, PuzzleError
from pysky.formats.text import checked_puzzle
from pysky.puzzle import Puzzle
from pysky.reading.beside import next_group, solution_among, with_board
from pysky.reading.doubt import OrderCheck, is_unique
from pysky.reading.finding import Choices, Finding, failed
from pysky.reading.pieces import Lookahead, Piece, Read, is_blank
from pysky.reading.remarks import Claim, Remark
from pysky.reading.scan import Scanner
from pysky.reading.shapes import Shapes
from pysky.rules import CLASSIC, Rules

_NEAR = 10  # lines


class Reader:
    def __init__(self, blocks: Iterable[str], choices: Choices) -> None:
        self._scanner, self._choices, self._orders = Scanner(blocks), choices, OrderCheck()
        self._pieces, self._remarks = Lookahead(iter(Shapes(iter(self._scanner), choices))), self._scanner.remarks
        self._headings: list[Remark] = []  # what was said above, of all puzzles below it
        self._known_rules = choices.rules or CLASSIC  # before a puzzle's own lines are seen
        self._before: Finding | None = None

    def __iter__(self) -> Iterator[Finding]:
        remarks: list[Remark] = []
        while ahead := self._pieces.peek():
            remarks += self._remarks_above(ahead[0].line.number)
            piece, grids = next_group(self._pieces, None if self._choices.is_queue else self._known_rules)
            if piece.is_puzzle or not all(map(is_blank, piece.cells)):  # An empty board is harmless.
                self._before, remarks = self._finding(piece, grids, remarks), []
                yield self._before
        for remark in () if self._before else self._remarks:
            if remark.claim.kind == "given":
                yield Finding(remark.line.number, remark.line.last, None, error=remark.error())
                break

    def _finding(self, piece: Piece, grids: Sequence[Piece], remarks: list[Remark]) -> Finding:
        first, last = piece.line.number, piece.line.last
        for grid in grids:
            first, last = min(first, grid.line.number), max(last, grid.line.last)
        if remarks or self._remarks:
            remarks = _weighed([*remarks, *self._own_remarks(last, piece.line.record)], first, last)
            # The lines that name its rules are a part of it, for whoever moves or removes a puzzle by its lines.
            ends = [first, last, *(line.number for line, claim in remarks if claim.kind == "rules")]
            first, last = min(ends), max(ends)
        try:
            puzzle = self._read(lambda rules: with_board(piece.read(rules), piece, grids), remarks)
            if piece.is_order_guessed and not self._choices.is_queue:
                self._orders.check(puzzle, piece.format)
        except PuzzleError as error:
            return failed(Finding(first, last, piece.format), error, piece.line.number)
        self._scanner.barren = 0
        if self._choices.is_queue and piece.format == "grid":
            self._headings = []
        return Finding(first, last, piece.format, puzzle, None, piece.credit, solution_among(grids, piece, puzzle))

    def _take_remarks(self, line: float, record: float) -> list[Remark]:
        """Those as far as a line, and within that line as far as a record."""
        taken = []
        while self._remarks and self._remarks[0].line[:2] <= (line, record):
            taken.append(self._remarks.popleft())
        return taken

    def _remarks_above(self, line: int) -> list[Remark]:
        """A line that names rules holds until the next such line, and so does one that could name some."""
        above = self._take_remarks(line - 1, inf)
        if above and (new := [each for each in above if each.claim.reach == "below" and not each.line.record]):
            kept = [] if any(each.claim.kind == "rules" for each in new) else self._headings
            self._headings = list({each.claim: each for each in (*kept, *new)}.values())
            with suppress(PuzzleError):
                self._known_rules = self._choices.rules or _named(self._headings) or CLASSIC
        return above

    def _own_remarks(self, last: int, record: int) -> list[Remark]:
        """Those on a puzzle's lines, and those below it that are not only the next one's."""
        own = self._take_remarks(last, record)
        if not (ahead := self._pieces.peek()):
            own += (each.recast("misplaced") if self._before else each for each in self._take_remarks(inf, inf))
        elif ahead[0].line.number == last:  # The next puzzle is on the same line.
            self._remarks.extendleft(each for each in own if each.line.record in (0, ahead[0].line.record))
        elif ahead[0].line.number > last + 2 and self._remarks and not self._remarks[0].line.text.startswith("Rules:"):
            # What stands nearer to this puzzle than to the next could be meant for either.
            below = [each.recast("doubt") for each in self._take_remarks(last + 1, 0)]
            self._remarks.extendleft(each for each in below if each.claim.reach == "below")
            own += below
        return own

    def _read(self, read: Read, own: list[Remark]) -> Puzzle:
        given = self._choices.rules
        if given is None and not own and not self._headings:
            return read(CLASSIC)
        if given is not None and self._choices.overrules:
            puzzle = read(given)
            puzzle, said = checked_puzzle(puzzle.clues, puzzle.cells, given), [*filter(_is_given, own)]
        else:
            said = own if _named(own) is not None else [*own, *self._headings]
            rules = _named(said) or CLASSIC
            # A title says "with parks" of any number of them, and need not name every rule.
            rules = given if given is not None and _covers(given, rules) else rules
            puzzle = _settled(read, rules, [each for each in said if self._is_doubt(each.claim)])
        for remark in said:
            kind, is_met = remark.claim.kind, _covers(puzzle.rules, remark.claim.rules)
            if kind in ("given", "foreign") or (kind != "doubt" and not is_met and remark in own):
                raise remark.error()
        if given is not None and puzzle.rules != given:
            raise ParseError(f"this puzzle's own rules are {puzzle.rules.text}, and not {given.text or 'classic'}")
        return puzzle

    def _is_doubt(self, claim: Claim) -> bool:
        if claim.size:  # It may be the last key of the puzzle before.
            return not (self._before and self._before.puzzle and self._before.puzzle.size == claim.size)
        is_vague = not claim.rules and not claim.tallest
        return claim.kind == "doubt" and self._choices.rules is None and not (is_vague and self._choices.is_queue)


def _is_given(remark: Remark) -> bool:
    return remark.claim.kind == "given"


def _weighed(remarks: Iterable[Remark], first: int, last: int) -> list[Remark]:
    """Far from the puzzle, as in a long program, what could be a given is only a doubt, and a doubt is nothing."""
    weighed = []
    for remark in remarks:
        if remark.claim.reach != "near" or first - _NEAR <= remark.line.number <= last + _NEAR:
            weighed.append(remark)
        elif _is_given(remark):
            weighed.append(Remark(remark.line, Claim("doubt", "one")))
    return weighed


def _named(remarks: Sequence[Remark]) -> Rules | None:
    """The rules that the remarks name outright, if any of them does."""
    naming = [each.claim.rules for each in remarks if each.claim.kind == "rules"]
    return _merged([rule for rules in naming for rule in rules]) if naming else None


def _merged(words: Sequence[str]) -> Rules:
    is_counted = "parks2" in words or "parks3" in words
    return Rules(word for word in words if not (word == "parks" and is_counted))


def _covers(rules: Rules, words: Sequence[str]) -> bool:
    return all(word in rules or (word == "parks" and rules.parks) for word in words)


def _settled(read: Read, rules: Rules, doubts: Sequence[Remark]) -> Puzzle:
    """Where words could change the puzzle, the reading with or without them stands that has exactly one solution."""
    readings = []
    with suppress(PuzzleError):
        readings.append(plain := read(rules))
        doubts = [Remark(line, claim) for line, each in doubts if (claim := _still_open(each, plain))]
    if not doubts:
        return readings[0] if readings else read(rules)
    with suppress(PuzzleError):
        readings.append(read(_merged([*rules, *(rule for each in doubts for rule in each.claim.rules)])))
    if not readings:
        return read(rules)  # This raises the error of the plain reading.
    if len(unique := [*filter(is_unique, set(readings))]) != 1:
        raise max(doubts, key=lambda each: bool(each.claim.rules)).error()
    return unique[0]


def _still_open(doubt: Claim, puzzle: Puzzle) -> Claim | None:
    """None where the puzzle is as the doubt says. A size may also be the length of the list."""
    if doubt.tallest:
        doubt = doubt._replace(
            rules={1: ("parks",), 2: ("parks2",), 3: ("parks3",)}.get(puzzle.size - doubt.tallest, ())
        )
    is_met = (doubt.rules or doubt.tallest) and _covers(puzzle.rules, doubt.rules)
    return None if is_met or doubt.size in (puzzle.size, 4 * puzzle.size) else doubt
