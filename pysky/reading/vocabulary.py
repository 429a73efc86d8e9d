"""The words that people use for the parts of a puzzle. To teach pysky a name or a language, add it here."""

import re
from functools import lru_cache

from pysky.puzzle import SIDES


def _meanings(**words: str) -> dict[str, str]:
    return {word: meaning for meaning, spaced in words.items() for word in spaced.split()}


# The role of a name says what its value is. English, French, German and Spanish.
ROLES = _meanings(
    top="top up upper north haut nord oben norden arriba",
    bottom="bottom bot down lower south bas sud unten süden abajo",
    left="left west gauche ouest links westen izquierda",
    right="right east droite droit rechts osten derecha",
    # Where a name has words of several roles, as `solution_grid` has, the first of these holds.
    solution="solution solutions solved expected answer result output lösung solución tags",
    counts="counts",  # Prolog's counts(TOP, BOTTOM, LEFT, RIGHT)
    board="board grid givens given cells prefilled preset fixed initial start field matrix values"
    " grille plateau gitter feld vorgaben tablero",
    clues="clues clue hints hint views sides edges borders constraints indices hinweise pistas",
    puzzle="puzzle problem",  # the board, if it is a list beside the sides, and otherwise a title
)
# Top, bottom, left and right by their initials. A letter means a side only with the other three of its set.
INITIALS = ("tblr", "udlr", "nswe", "hbgd", "oulr")

BLANKS = frozenset(("", ".", "-", "_", "0", "00", "__", "~", "?", "<>", "none", "null", "nil", "nothing", "nan", "na"))
# These stand for parks as well. They are blanks where nothing else is.
BLANKS_OR_PARKS = frozenset(("x", "*", "-1"))

# `foreign` is for the variants that pysky does not play.
RULE_NAMES = _meanings(
    parks="parks parcs parques",
    parks2="parks2",
    parks3="parks3",
    diagonals="diagonals diagonal diagonale diagonalen diagonales",
    sums="sums summen",
    foreign="toroidal haido nonconsecutive",
)
# These are everyday words too, as in "Central Park".
WEAK_RULE_NAMES = _meanings(
    parks="park parc parque gaps lücken",
    diagonals="diag diags",
    boxes="boxes box sudoku",
    sums="sum summe somme sommes suma sumas",
    foreign="killer product products mirror mirrors irregular jigsaw knight knights kropki regions"
    " even odd parity thermo consecutive",
)
RULE_NAMES |= WEAK_RULE_NAMES
GENRES = frozenset(("skyscrapers", "skyscraper", "towers", "wolkenkratzer", "hochhäuser", "rascacielos", "gratte"))
PLACES = _meanings(
    row="row ligne zeile reihe fila",
    column="column col colonne spalte columna",
    cell="cell square corner centre center middle zelle ecke celda casilla",
)
# Words that add nothing to a line that names rules.
FILLERS = GENRES.union(
    _meanings(
        about="tower ciel pysky solve puzzles rules rule règles regeln reglas variant variants variante variation",
        keys="type kind mode title name size level easy medium hard expert master",
        series="set book week page part volume vol issue no nr january february march april may june july august"
        " september october november december",
        classic="classic standard normal usual default see as above below",
        grammar="this it that are with and plus of the a x in per each every both row column line"
        " one two three mit und avec et con",
        code="true yes on has is use num number const let var val final static bool boolean int none null",
    )
)
# An unknown word before "Skyscrapers", or in a key that is switched on, could be a rule. These could not.
HARMLESS = _meanings(
    quality="unique uniquely solved solvable valid verified checked tested correct minimal symmetric logical guessing",
    keeping="published public draft featured favorite favourite starred daily new done complete completed finished",
    level="difficulty difficult tricky extreme unreasonable beginner practice tutorial example sample test random",
    program="debug verbose quiet trace log print show flush color colour timer strict enabled active visible cache",
    titles="to for from about on at like my your our first last next another some more"
    " weekly today monday tuesday wednesday thursday friday saturday sunday s",
    locals="ok success found changed running play game proof workshop generated object string integer array",
).keys()
# Only a line with one of the first can name a rule. Beside one of the second, an everyday word could.
RULE_CUES = {*RULE_NAMES, *GENRES, "rule", "rules", "variant", "variants", "variation", "classic", "empty", "blank"}
BESIDE_RULES = {*GENRES, "with", "per", "each", "clue", "clues", "variant"}
SETTING_CUES = _meanings(
    size="n size dimension taille größe max maximum tallest heights digits",
    switch="true yes on type kind mode ruleset modifier modifiers",
).keys()
# A line with hardly a number in it says nothing, unless it has one of these words.
CUES = {*RULE_CUES, *SETTING_CUES, *PLACES, *ROLES, *BLANKS, "begin", "pzprv", "savefile"}
_KNOWN = {"", *FILLERS, *RULE_NAMES, *ROLES}
# Words that may stand around a name.
_AROUND_NAMES = _meanings(
    prose="the of from seen side edge row col column de du von be",
    code="self this const let var val final static int def letting new vec list array",
).keys()
_BACKWARDS = frozenset(("reversed", "reverse", "rev", "backwards"))
_DIRECTION = r"(?i)(?:from )?(?:left to right|top to bottom)"
_AFFIX = r"\A(?:clues?|hints?|views?|col|row)|(?:clues?|hints?|views?|side)\Z"


def either(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


def words_in(text: str) -> list[str]:
    """In lower case, with `topClues` and `top_clues` taken apart."""
    return " ".join(re.findall(r"[pP]arks[23]\b|[A-Z]*+[^\W\d_A-Z]++|[A-Z]++", text)).lower().split()


@lru_cache(maxsize=1024)
def role_of(name: str) -> str | None:
    """A side, a letter that could be a side's initial, or one of the other roles."""
    words = words_in(re.sub(_DIRECTION, " ", name))
    roles = {ROLES.get(word) or ROLES.get(re.sub(_AFFIX, "", word)) for word in words}
    if sides := roles.intersection(SIDES):
        return sides.pop() if len(sides) == 1 and _BACKWARDS.isdisjoint(words) else None
    # Beside a word that is not known, a letter may name a side that runs the other way, as LaTeX's \skylineL does.
    rest = [word for word in words if ROLES.get(word) != "clues" and word not in _AROUND_NAMES]
    if len(rest) == 1 and rest[0] in set("".join(INITIALS)):
        return rest[0]
    return next((role for role in ROLES.values() if role in roles), None)


def role_of_title(text: str) -> str | None:
    """What the lines below a title are, if it names a part and says no more: "Start here" and "Top 10" do not."""
    is_plain = all(role_of(word) or word in _AROUND_NAMES for word in words_in(re.sub(_DIRECTION, " ", text)))
    is_name = text.rstrip(" |").endswith(("[", "(", "{", "=")) or (is_plain and not re.search("[0-9]|</", text))
    return role_of(text) if is_name else None


def sides_named(text: str) -> tuple[str, ...]:
    """The sides that it names, in the order in which it first does."""
    roles = map(role_of, words_in(re.sub(_DIRECTION, " ", text)))
    return tuple(dict.fromkeys(role for role in roles if role and role in SIDES))


def unknown_among(words: set[str]) -> set[str]:
    return words - _KNOWN
