"""The words that people use for the parts of a puzzle. To teach pysky a name or a language, add it here."""

import re
from functools import lru_cache

from pysky.puzzle import SIDES

LETTER = r"[^\W\d]"  # of any alphabet, or the underscore
DATE = r"(?<![0-9./:-])(?:[0-9]{1,4}[-./][0-9]{1,2}[-./][0-9]{1,4}|[0-9]{1,2}(?::[0-9]{2}){1,2})(?![0-9/.])"
# The givens of a Towers ID, as a word by itself: m1f2d. Only z stands before another letter.
GIVENS = r"""(?<![^\s,;|"'])(?=[a-z_]*+[0-9])(?![0-9]++\b)(?:[z0-9_]|[a-y](?![a-z]))++(?![\w/])"""
LABEL = "[a-zA-Z][0-9]++|[0-9]++[a-zA-Z]"  # x1 and 2x, which as givens would cover a 5×5


def either(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


def _meanings(**words: str) -> dict[str, str]:
    return {word: meaning for meaning, spaced in words.items() for word in spaced.split()}


# What a name's value is. English, French, German and Spanish.
_ROLES = _meanings(
    top="top up upper north haut nord oben norden arriba",
    bottom="bottom bot down lower south bas sud unten süden abajo",
    left="left west gauche ouest links westen izquierda",
    right="right east droite droit rechts osten derecha",
    solution="solution solutions solved expected answer result output lösung solución tags",
    counts="counts",  # Prolog's counts(TOP, BOTTOM, LEFT, RIGHT)
    board="board grid givens given cells prefilled preset fixed initial start field matrix values"
    " grille plateau gitter feld vorgaben tablero",
    clues="clues clue hints hint views sides edges borders constraints indices hinweise pistas",
    puzzle="puzzle problem",  # the board, if it is a list beside the sides, and otherwise a title
)
# Where a name has words of several roles, as `solution_grid` has, the first of these holds.
_PRECEDENCE = ("solution", "counts", "board", "clues", "puzzle")
BOARD_NAMES = tuple(word for word, role in _ROLES.items() if role == "board")

# Top, bottom, left and right by their initials. A letter means a side only with the other three of its set.
INITIALS = ("tblr", "udlr", "nswe", "hbgd", "oulr")
_LETTERS = frozenset("".join(INITIALS))

BLANKS = frozenset(("", ".", "-", "_", "0", "00", "__", "~", "?", "<>", "none", "null", "nil", "nothing", "nan", "na"))
# These stand for parks as well. They are blanks where nothing else is.
BLANKS_OR_PARKS = frozenset(("x", "*", "-1"))
PARK_SIGN = "p"

# `other` is for the variants that pysky does not play.
RULE_NAMES = _meanings(
    parks="parks parcs parques",
    parks2="parks2",
    parks3="parks3",
    diagonals="diagonals diagonal diagonale diagonalen diagonales",
    sums="sums summen",
    other="toroidal haido nonconsecutive",
)
# These name a rule only where nothing else is said, unlike in "Central Park".
WEAK_RULE_NAMES = _meanings(
    parks="park parc parque gaps lücken",
    diagonals="diag diags",
    boxes="boxes box sudoku",
    sums="sum summe somme sommes suma sumas",
    other="killer product products mirror mirrors irregular jigsaw knight knights kropki regions"
    " even odd parity thermo consecutive",
)
RULE_NAMES |= WEAK_RULE_NAMES
GENRES = ("skyscrapers", "skyscraper", "wolkenkratzer", "hochhäuser", "rascacielos", "gratte")
PLACES = _meanings(
    row="row ligne zeile reihe fila",
    column="column col colonne spalte columna",
    cell="cell square corner centre center middle zelle ecke celda casilla",
)
# Words that add nothing to a line that names rules.
FILLERS = _meanings(
    game="skyscrapers skyscraper towers tower wolkenkratzer hochhäuser gratte ciel rascacielos pysky solve",
    about="puzzles rules rule règles regeln reglas variant variants variante type kind mode title name size",
    level="level easy medium hard expert master",
    series="set book week page part volume vol issue no nr january february march april may june july august"
    " september october november december",
    classic="classic standard normal usual default see as above below",
    grammar="this it that are with and plus of the a in per each every both row column line"
    " one two three mit und avec et con",
    code="true yes on has is use num number const let var val final static bool boolean int none null",
).keys()

# A key that is switched on, or that names a kind of puzzle, could be a rule, unless one of these words is in it.
HARMLESS = _meanings(
    quality="unique uniquely solved solvable valid verified checked tested correct minimal symmetric logical guessing",
    keeping="published public draft featured favorite favourite starred daily new done complete completed finished",
    level="difficulty difficult tricky extreme unreasonable beginner practice tutorial example sample test random",
    program="debug verbose quiet trace log print show flush color colour timer strict enabled active visible cache",
    titles="to for about on at like my your our first last next another some more"
    " weekly today monday tuesday wednesday thursday friday saturday sunday s",
    locals="ok success found changed running play game proof workshop generated object string integer array",
).keys()

# A line of prose that matters has one of these cues. A pattern in `remarks` that needs another word must add it here.
RULE_CUES = {*RULE_NAMES, *GENRES, *_meanings(rules="rule rules variant variants variation classic", lot="empty blank")}
_OTHER_CUES = _meanings(
    cell="p x r index top bottom oben unten arriba abajo",
    size="n size heights digits max maximum tallest",
    switch="true yes type kind mode ruleset modifier modifiers",
    file="begin",
)
_CUES = {*RULE_CUES, *PLACES, *BLANKS, *_OTHER_CUES}
_WORD = r"(?:[A-Z]?[a-z]++|[A-Z]++)"
_PROSE = re.compile(
    rf" *+(?:(?:(?:{DATE}|[0-9]++(?:\.[0-9]++){{3}}),? ++)*+(?:[0-9]{{1,15}}+,? (?=[a-zA-Z]{{2}}))?"
    rf"{_WORD}(?:['-]{_WORD})*+(?:[.!?]|[,;:](?! *+on\b))?(?: ++|\Z))++"
)

_DIRECTION = re.compile(r"(?:from )?(?:left to right|top to bottom)", re.IGNORECASE)
_IN_HEADINGS = _meanings(
    prose="the of from seen side edge row col column de du von be",
    code="self this const let var val final static int def letting new vec list array",
).keys()
_BACKWARDS = frozenset(("reversed", "reverse", "rev", "backwards"))
_AFFIX = re.compile(r"\A(?:clues?|hints?|views?|col|row)|(?:clues?|hints?|views?|side)\Z")


def words_in(text: str) -> list[str]:
    """In lower case, with `topClues` and `top_clues` taken apart."""
    return re.findall(r"parks[23]\b|[^\W\d_]++", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower())


def is_prose(text: str) -> bool:
    """Whether it has only dates, words that say nothing of a puzzle, and lone numbers that stand before a word."""
    return bool(_PROSE.fullmatch(text)) and _CUES.isdisjoint(re.findall("[a-z]++", text.lower()))


@lru_cache(maxsize=1024)
def role_of(name: str) -> str | None:
    """A side, a letter that could be a side's initial, or one of the other roles."""
    words = words_in(_DIRECTION.sub(" ", name))
    roles = set(map(_role_of_word, words))
    if sides := roles & set(SIDES):
        return sides.pop() if len(sides) == 1 and _BACKWARDS.isdisjoint(words) else None
    # Beside a word that is not known, a letter may name a side that runs the other way.
    rest = [word for word in words if _ROLES.get(word) != "clues" and word not in _IN_HEADINGS]
    if len(rest) == 1 and rest[0] in _LETTERS:
        return rest[0]
    return next((role for role in _PRECEDENCE if role in roles), None)


def _role_of_word(word: str) -> str | None:
    return _ROLES.get(word) or _ROLES.get(_AFFIX.sub("", word))


def role_of_title(text: str) -> str | None:
    """What the lines below a title are, if it names a part and says no more: "Start here" and "Top 10" do not."""
    if text.rstrip(" |").endswith(("[", "(", "{", "=")):
        return role_of(text)
    words = words_in(_DIRECTION.sub(" ", text))
    is_plain = all(role_of(word) or word in _IN_HEADINGS for word in words) and not re.search("[0-9]|</", text)
    return role_of(text) if is_plain else None


@lru_cache(maxsize=16)
def sides_named(text: str) -> tuple[str, ...]:
    """The sides that it names, in the order in which it first does."""
    roles = map(role_of, words_in(_DIRECTION.sub(" ", text)))
    return tuple(dict.fromkeys(role for role in roles if role and role in SIDES))
