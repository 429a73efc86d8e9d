"""Makes a Finding of each puzzle: it is read with its board, under the rules that hold for it, or it is refused."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import filterfalse

from pysky.errors import ParseError, PuzzleError, shown
from pysky.formats.text import checked_puzzle, unknown_rule
from pysky.messages import say
from pysky.puzzle import Puzzle
from pysky.reading import shapes
from pysky.reading.addresses import could_be_givens
from pysky.reading.beside import next_group, solution_among, with_board
from pysky.reading.doubt import OrderCheck, is_unique
from pysky.reading.finding import Choices, Finding, failed
from pysky.reading.lines import Lookahead
from pysky.reading.piece import NOTHING, Piece
from pysky.reading.remarks import Remark
from pysky.reading.scan import Scanner
from pysky.rules import CLASSIC, Rules

# A size or a switch further from the puzzle than this many lines is about something else, as in a long program.
_NEAR = 10
# Where a puzzle has one solution both with a rule and without, a name such as "Seven Parks School" means none.
_PROPER_NAME = r"\b[A-Z][a-z]++ (?!Skyscraper)[A-Z][a-z]"
_NAMING = ("rules", "numbered")


class Reader:
    def __init__(self, lines: Iterable[tuple[int, str]], choices: Choices) -> None:
        self._scanner = Scanner(lines)
        self._choices = choices
        self._orders = OrderCheck()
        self._headings: list[Remark] = []  # those above earlier puzzles that hold for later ones too
        self._size_before = 0

    def __iter__(self) -> Iterator[Finding]:
        pieces = Lookahead(shapes.pieces(iter(self._scanner), self._choices))
        is_first = True
        while pieces.peek():
            piece, beside = next_group(pieces, self._stands_alone)
            if piece.read is NOTHING:
                continue
            first = min(each.first.number for each in (piece, *beside))
            last = max(each.last for each in (piece, *beside))
            remarks = self._take_remarks(piece, last, next(iter(pieces.peek()), None), is_first)
            remarks = [each for each in remarks if each.kind not in ("size", "hint") or _is_near(each, first, last)]
            above = [each for each in remarks if each.line.number < first and not each.line.record]
            # The lines that name its rules are a part of it, for whoever moves or removes a puzzle by its lines.
            span = [first, last, *(each.line.number for each in remarks if each.kind in (*_NAMING, "size"))]
            finding = Finding(min(span), max(span), piece.format, credit=piece.credit)
            try:
                puzzle = self._read(piece, beside, remarks)
                yield finding._replace(puzzle=puzzle, solution=solution_among(beside, piece, puzzle))
                self._scanner.barren = 0
            except PuzzleError as error:
                yield failed(finding, error, piece.first.number)
            self._keep_headings([] if self._choices.is_queue and piece.format == "grid" else above)
            is_first = False
        if is_first and (given := next((each for each in self._scanner.remarks if each.kind == "given"), None)):
            number = given.line.number
            yield Finding(number, number, None, error=could_be_givens(given.text.strip(), number))

    def _take_remarks(self, piece: Piece, last: int, after: Piece | None, is_first: bool) -> list[Remark]:
        """Those above a puzzle and on its lines, and those below it that are not the next one's."""
        own, coming = [], self._scanner.remarks
        while coming:
            remark, line = coming[0], coming[0].line
            if line.record and line.record == piece.first.record:
                pass
            elif after and (line.number >= after.first.number > last or 0 != line.record == after.first.record):
                break
            elif line.number > last:
                is_next_ones = after and (line.number > last + 1 or line.last + 1 == after.first.number)
                if is_next_ones and remark.kind != "given":
                    break
                if remark.rules and remark.kind in _NAMING and (after or not is_first):
                    remark = remark._replace(kind="below")
            own.append(coming.popleft()._replace(kind=remark.kind))
        if after and after.first.number == last and not after.first.record:  # It shares the line with the next puzzle.
            coming.extendleft(reversed([each for each in own if each.line.number == last]))
        return own

    def _keep_headings(self, above: Sequence[Remark]) -> None:
        """A line that names rules holds until the next such line, and so does one that could name some."""
        kept = [] if any(each.kind in _NAMING for each in above) else self._headings
        kept = [*kept, *(each for each in above if each.kind in ("rules", "mention", "foreign", "tallest"))]
        # "Sum Skyscrapers No. 12" may number a whole sheet, as "Puzzle 12 (sums)" does not.
        sheets = (each for each in above if each.kind == "numbered" and "skyscrapers" in each.text.lower())
        kept += (each._replace(kind="mention") for each in sheets)
        self._headings = list({(each.kind, each.rules, each.value): each for each in kept}.values())

    def _stands_alone(self, grid: Piece, piece: Piece) -> bool:
        """Whether it has exactly one solution as a puzzle, and is not just what the other piece needs to have one."""
        above = [each for each in self._scanner.remarks if each.line.number <= grid.last]
        alone = is_needed = False
        with suppress(PuzzleError):
            rules = self._choices.rules or _named(above) or _named(self._headings) or CLASSIC
            alone = is_unique(grid.read(rules))
            if self._choices.is_queue:
                return True
            is_needed = alone and not is_unique(bare := piece.read(rules)) and with_board(bare, piece, [grid]) != bare
        return alone and not is_needed

    def _read(self, piece: Piece, beside: Sequence[Piece], remarks: Sequence[Remark]) -> Puzzle:
        def read(rules: Rules) -> Puzzle:
            return with_board(piece.read(rules), piece, beside)

        size_before, self._size_before = self._size_before, 0
        if (given := self._choices.rules) is not None and self._choices.overrules:
            puzzle = read(given)
            puzzle = checked_puzzle(puzzle.clues, puzzle.cells, given)
            _check([each for each in remarks if each.kind == "given"], puzzle)
        else:
            puzzle = self._under_its_rules(read, remarks)
        # A size above the puzzle may be the last key of the one before.
        sizes = [each for each in remarks if each.kind == "size"]
        sizes = [each for each in sizes if each.line.number >= piece.first.number or each.value != size_before]
        _check_size(sizes, puzzle)
        if piece.is_order_guessed and not self._choices.is_queue:
            self._orders.check(puzzle, piece.format)
        self._size_before = 0 if sizes else puzzle.size
        return puzzle

    def _under_its_rules(self, read: Callable[[Rules], Puzzle], remarks: Sequence[Remark]) -> Puzzle:
        headings = self._headings if _named(remarks) is None else []
        given, named = self._choices.rules, _named([*remarks, *headings]) or CLASSIC
        if given is None:
            doubts = [each for each in (*remarks, *headings) if each.kind in ("mention", "hint", "tallest")]
            puzzle = _settled(read, named, [*filterfalse(_is_vague, doubts)] if self._choices.is_queue else doubts)
        else:  # A title says "with parks" of any number of them, and need not name every rule.
            puzzle = read(given if _covers(given, named) else named)
        _check([*remarks, *(each for each in headings if each.kind == "foreign")], puzzle)
        if given is not None and puzzle.rules != given:
            raise ParseError(f"this puzzle's own rules are {puzzle.rules.text}, and not {given.text or 'classic'}")
        return puzzle


def _is_near(remark: Remark, first: int, last: int) -> bool:
    return first - _NEAR <= remark.line.number <= last + _NEAR


def _named(remarks: Sequence[Remark]) -> Rules | None:
    """The rules that the remarks name outright, if any of them does."""
    naming = [each for each in remarks if each.kind in _NAMING]
    return _merged([rule for each in naming for rule in each.rules]) if naming else None


def _merged(words: Sequence[str]) -> Rules:
    is_counted = "parks2" in words or "parks3" in words
    return Rules(word for word in words if not (word == "parks" and is_counted))


def _covers(rules: Rules, words: Sequence[str]) -> bool:
    return all(word in rules or (word == "parks" and rules.parks) for word in words)


def _settled(read: Callable[[Rules], Puzzle], rules: Rules, doubts: Sequence[Remark]) -> Puzzle:
    """Where words could change the puzzle, the reading with or without them stands that has exactly one solution."""
    if not doubts:
        return read(rules)
    plain = other = None
    with suppress(PuzzleError):
        plain = read(rules)
    if plain:
        doubts = [each._replace(rules=_parks_for(each, plain)) if each.kind == "tallest" else each for each in doubts]
        doubts = [each for each in doubts if not _covers(plain.rules, each.rules) or _is_vague(each)]
        if not doubts:
            return plain
    with suppress(PuzzleError):
        other = read(_merged([*rules, *(rule for each in doubts for rule in each.rules)]))
    unique = [each for each in dict.fromkeys((plain, other)) if each and is_unique(each)]
    are_names = all(re.search(_PROPER_NAME, each.text) for each in doubts)
    if len(unique) == 1 or (unique and are_names):
        return unique[0]
    if not plain and not other:
        return read(rules)
    doubt = max(doubts, key=lambda each: bool(each.rules))
    text, line = shown(doubt.text.strip(), 60), f"Rules: {', '.join(dict.fromkeys(doubt.rules))}"
    if doubt.rules:
        cause = say(
            "{text} could name a rule: if so, write {line} instead; if not, remove it.", text=text, line=repr(line)
        )
    else:
        cause = say("{text} could name a rule or a given, and was not read: if it does not, remove it.", text=text)
    raise ParseError(cause, doubt.line.number)


def _is_vague(remark: Remark) -> bool:
    """Whether it points to no rule that could be tried."""
    return not remark.rules and remark.kind != "tallest"


def _parks_for(tallest: Remark, puzzle: Puzzle) -> tuple[str, ...]:
    parks = {1: ("parks",), 2: ("parks2",), 3: ("parks3",)}
    return parks.get(puzzle.size - tallest.value, ())


def _check(remarks: Sequence[Remark], puzzle: Puzzle) -> None:
    for remark in remarks:
        text, line = remark.text.strip(), remark.line.number
        if remark.kind == "given":
            raise could_be_givens(text, line)
        if remark.kind == "foreign":
            raise unknown_rule(text, line)
        if remark.kind == "below" and not _covers(puzzle.rules, remark.rules):
            raise ParseError(say("{text} could be meant for other puzzles too: put it above.", text=shown(text)), line)
        if remark.kind in _NAMING and not _covers(puzzle.rules, remark.rules):
            raise ParseError(say("{text} names other rules than the puzzle's own.", text=shown(text)), line)


def _check_size(sizes: Sequence[Remark], puzzle: Puzzle) -> None:
    """A size may also be the length of the list."""
    if sizes and all(each.value not in (puzzle.size, len(puzzle.clues)) for each in sizes):
        text = shown(sizes[-1].text.strip(), 60)
        cause = say("{text} states another size than that of the clues, {size}.", text=text, size=puzzle.size)
        raise ParseError(cause, sizes[-1].line.number)
