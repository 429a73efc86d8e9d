"""Signs that a puzzle may be near. Every puzzle shows one and most other text shows none, so a long text is skimmed."""

from pysky.reading.vocabulary import BLANKS, BOTTOM_NAMES, INITIALS, any_of

_BLANK_WORD = any_of(*sorted(filter(str.isalpha, BLANKS)))
_CELL = rf"(?:(?:some\(|just )?[0-9]{{1,2}}+|{_BLANK_WORD}|[xp])(?![^\W_])"
# Not the mark that joins the parts of a date or an address.
_BETWEEN = r"""[-._*~"')\]}]{0,9}+[\s,;|][-._*~"'()\[\]{}\s,;|]{0,99}+"""
# One side will do, since a puzzle names all four.
_BOTTOM = rf"(?:clues?|hints?|views?|col)?{any_of(*BOTTOM_NAMES)}(?:clues?|hints?|views?)?(?![a-z])"
_BOTTOM_INITIAL = rf"[{''.join(letters[1] for letters in INITIALS)}](?!\w)"
_FEW_CLUES = rf"[0-9](?:\]|,? [_~?]|{_BETWEEN}{_CELL})"

_AT_A_WORD = any_of(
    rf"(?<![./:-]){_CELL}(?:{_BETWEEN}{_CELL}){{3}}",  # 1, 0, None, 3
    rf"(?:{_BOTTOM}[^0-9]{{0,25}}+|{_BOTTOM_INITIAL}\W{{1,9}}+){_FEW_CLUES}",  # bottom = list(1, 0, 3)
    rf"(?:{_BOTTOM}|{_BOTTOM_INITIAL})\W{{1,5}}+[0-9.]{{3}}",  # bottom: 103
    r"[0-9]{1,2}+[a-z]{0,2}+:[0-9]{0,3}+/[0-9]{0,3}+/",  # 3:1//
    r"(?:skyscraper|building)\w{0,9}+(?:/|%2f)|rules?\W?[:=]|savefile:|pzprv3|counts\(",
)
_AT_A_MARK = any_of(
    r"[,;\t|]{2}[0-9]|\| [0-9.p] \| [0-9.]\n",  # ,,3 and the row of a drawn 1×1
    r"[\s,;|][-._*](?:[\s,;|]{1,3}+[-._*]){3}",  # . . . .
    r"(?:(?:/|%2f)[0-9]{0,3}+){5}",  # 1////3/
    r"""\n[ \t]{0,99}+["']\w++["'] ?:""",  # a key, since JSON cannot do without any of its lines
)
SIGN = rf"(?i)(?=[\W_])(?:{_AT_A_MARK}|[\W_](?=\w){_AT_A_WORD})"
