"""The phrases that `remarks` looks for, each with an example. Most are matched against a line in lower case.

They stay strings. `re` compiles each when it is first used, which spares most commands the time.
"""

from pysky.reading.vocabulary import ALL_RULE_NAMES, BOARD_NAMES, LETTER, WEAK_RULE_NAMES, any_of

QUOTE = r"""["']"""

# Lines as pysky writes them, which need no closer look.
NO_WORDS = any_of(
    r'(?:[-0-9\s"|+]|(?<!\S)\.(?!\S))*+',  # 3 | . 1 . | .
    r"[0-9]++:[0-9/]++(?:,[a-z]*+[0-9][a-z0-9_]*+)?+(?::[a-z0-9-]++)?+",  # 3:1///2////3////,e1c
    r"\[[0-9, ]++\]",  # [4, 3, 2, 1]
)

# What is taken out before the words of a line are weighed.
LINK_CREDIT = r"[&#](?:amp;)?(?:title|author)=[^\s&]*+"  # &title=Parks
WORD_BREAK = r"(?<=[a-z])(?=[A-Z])|_"  # in hasParks and has_parks
N_BY_N = r"[0-9]++ ?[x×] ?[0-9]++"  # 5x5
ADDRESS = r"""(?ix)
    (?<![^\s,;"']) [^\s,;"'/]*+ / [^\s,;"']*+                      # a word with a slash: example.org/parks
    (?: ,[ ]? [a-z_]*+ (?: [0-9]\w*+ (?::[\w-]*+)? | :[\w-]*+ ) )?  # and an ID's givens and rules: ,e1c:parks
"""

# Rules.
_RULE = any_of(*sorted(ALL_RULE_NAMES, key=len, reverse=True))
_WEAK = any_of(*WEAK_RULE_NAMES)
_NO = any_of("no", "not", "non", "without", "ohne", "keine", "sans", "sin")
_OFF = any_of("false", "no", "none", "null", "off", "0")

EMPTY_LOT = r"\b(?:empty|blank) (?:cell|square|lot)s? (?:per|in each|in every)\b"  # one empty cell per row
HINT_OF_RULE = any_of(*ALL_RULE_NAMES, "rule", "variant", "empty", "blank")
RULES_LABEL = any_of(rf"\b(?:rules?|variants?){QUOTE}? *+[:=]", r"--rules\b")  # rules:
DENIED = any_of(
    rf"\b{_NO} {_RULE}(?: n?or {_RULE})*+\b",  # no parks or sums
    rf"\b{_RULE}\W*?[:=,]\W*+{_OFF}\b(?! [a-z])",  # sums: false
    rf"\b{_WEAK}\W*+(?:[2-9]|[0-9]{{2}})(?<!parks[23])(?![0-9]*+x)",  # box 3
)
# The words beside a weak name that show it to be meant as a rule.
IN_EARNEST = any_of(
    rf"\b(?:with|each|every|one|two|three|skyscrapers?|[0-9]x[0-9]) (?:a )?({_WEAK})\b",  # with a park
    rf"\b({_WEAK}) "
    + any_of(
        "skyscrapers?|clues?|rules?|variant|per",  # sum clues
        r"of (?:\w++ ){0,2}(?:height|tower|building|skyscraper)",  # sum of the heights
    ),
)
PARK_COUNT = any_of(
    r"\b(two|three) parks\b",  # two parks
    r"(?:with |\A\W*+)([0-9]) parks\b",  # with 2 parks
    r"\bparks\W*?[:=,]\W*+([0-9]++)",  # parks = 2
)
NUMBER_BESIDE_PARKS = r"[0-9] parks\b|\bparks [0-9]"  # "Parks 2" may be the second puzzle, or have two.
NUMBER_NOT_OF_PARKS = r"(?<!parks)[0-9](?! parks)"  # puzzle 3
TALLEST = (
    any_of(
        r"(?:max\w{0,4}|tallest)[ _]?(?:height|tower)?\W{0,2}[:=] *+",  # max_height = 4
        r"(?:heights|digits)\D{0,9}1 ?(?:-|~|to|\.\.) ?",  # heights 1 to 4
        r"\(1 ?~ ?",  # (1~4)
    )
    + r"([0-9]{1,2})\b"
)

# Givens.
SEVERAL_NUMBERS = r"(?:[0-9]\W{1,3}+){3}"  # 1, 2, 3,
# The check for the start of a word comes first, which spares most places the whole list.
ONE_GIVEN = r"(?=[0-9]|(?<![a-z0-9])[a-z])" + any_of(
    r"r[0-9]{1,2} ?c[0-9]{1,2}(?![a-z0-9])",  # r1c2
    r"\b(?:row|r)\W++[0-9]++\W++(?:column|col|c)\W++[0-9]++\W",  # row: 1, col: 2,
    r"\brow [0-9]++,? col(?:umn)? [0-9]",  # row 1, column 2
    rf"[0-9] *+(?:\] *+\[|,) *+[0-9]++ *+[\])] *+(?:=|:|->|is) *+{QUOTE}?[1-9p]",  # board[0][1] = 3, or (0, 1): 3
    r"\A[0-9]{1,2}, ?[0-9]{1,2} *+[:=] *+[1-9][0-9]?\Z",  # 0,1: 3
    r"\b[a-m][0-9]{1,2} *+= *+[1-9][0-9]?\b",  # b1 = 3
    r"\b(?:set|put|place)\w{0,9}\([0-9]++, ?[0-9]++, ?[1-9]",  # set(0, 1, 3)
    r"matrix\(c\((?!.*byrow)",  # matrix(c(0, 3, …)), which R fills column by column
)
_BOARD_IS = rf"(?<![a-z])(?=[a-z]){any_of(*BOARD_NAMES)}{QUOTE}? *+[:=][^\w.]*+"  # givens:
_PARTED_CELLS = r"(?=[^a-z]{0,300}[1-9])(?:[0-9]++[ ,]++){2}[0-9]"  # 0, 3, 0, with a height among them
_JOINED_CELLS = r"""(?x:
    (?![0-9]++x)                                 # not a size, as 10x10 is
    (?=[\w.*]*?[1-9]) (?=[\w.*]*?[a-z.0])        # a height and a blank
    [\w.*]{5}                                    # among five or more: 3....
)"""
_TRIPLES = r"[\[{] *+[(\[{][0-9]++, ?[0-9]++, ?[1-9][0-9]*+[)\]}]"  # [(0, 1, 3)]
_ROW_WITH_OWN_BLANKS = r"""(?x:
    \[ (?=[^][]{0,99}[1-9])                      # a list with a height in it
    [^][]{0,99}? (?<=[\[, ])                     # in which
    (?P<blank>[^][\s\d,]{1,3}) ,[ ]? (?P=blank) [,\]]  # a short word stands twice running: [4, E, E, E]
)"""
_DOTTED_ROW = r"""(?x:
    (?: \A\W{0,9}? | ['"] )                      # alone on its line or in quotes,
    (?=[._1-9]*?[1-9]) (?=[._1-9]*?(?:\.\.|__))  # with a height and two blanks running:
    [._1-9]{4,16}+ (?: ['"] | \W*+\Z )           # .2..
)"""
BOARD = any_of(_BOARD_IS + any_of(_PARTED_CELLS, _JOINED_CELLS), _TRIPLES, _ROW_WITH_OWN_BLANKS, _DOTTED_ROW)

# Keys with their values.
_DECLARATION = "(?:const|let|var|val|final|static|public|private|int|bool|boolean|self|this)"
_BEFORE_KEY = any_of(rf"\A\W*+(?:{_DECLARATION}\W++)*+", r"""[,({][ "']*+""")  # first on its line, or next in a list
_IS = r"""["'*]*+ *+(?:: *+[a-z]\w*+ *+=|:?=|[:,>])[ "'*\[]*+"""  # as in a = 1, "a": 1, a: int = 1, a,1 and <a>1
_STOP = r"[;)}<#]|//"  # what may follow a value

_SIZE_KEY = any_of(
    rf"(?:(?:grid|board|puzzle)[ _]?)?(?:size|n|dimension|taille|größe){_IS}",  # size: 5
    r"define ++(?:size|n) ++",  # #define N 5
)
# No further clue may follow, since n is also north.
_AFTER_SIZE = any_of(
    rf" *+(?:{_STOP}|[.,]?\Z)",  # n = 5;
    rf",? *+{QUOTE}?[a-z]\w++{QUOTE}? *+[:=]",  # n=5, top=…
    r' ++["\[(]',  # n=5 "1 2 …"
)
STATED_SIZE = rf"{_BEFORE_KEY}{_SIZE_KEY}(?<!\[)([2-9]|1[0-6])(?: ?[x×] ?\1)?{QUOTE}?(?={_AFTER_SIZE})"

_WORD = rf"{LETTER}[\w-]*+"
_KEY_IS = rf"(?! *+, ){_IS}"  # and not "Well, yes"
_KIND = r"(?:(?:game|puzzle)[ _]?)?(?:type|kind|mode|variation|ruleset|modifiers?)"
_SWITCHED = any_of(
    rf"({_WORD}){_KEY_IS}(?:true|yes|on)",  # wrap: true
    rf"{_KIND}{_KEY_IS}({_WORD})",  # mode = "wrap"
)
SWITCH = rf"""{_BEFORE_KEY}{_SWITCHED}["'\]]*+ *+(?:{_STOP}|,|\.?\Z)"""
