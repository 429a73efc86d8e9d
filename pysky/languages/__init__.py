"""The catalogues. Each language but English is a PO file in this folder, named for its code."""
# ruff: noqa: PTH118, PTH120, PTH123, PTH208  (pathlib is slow to import)

import os
import re
from ast import literal_eval
from functools import cache, partial
from gettext import c2py

from pysky.errors import PuzzleError, shown
from pysky.messages import ENGLISH, Catalogue, say

FOLDER = os.path.dirname(__file__)
# Translators: Give your language's own name for itself, as a menu of languages shows it.
OWN_NAME = say("English")

# A keyword at the start of a line, and the quoted strings that follow it.
_FIELD = re.compile(r'^(msg\S+)((?:\s*".*")+)', re.MULTILINE)


def translations() -> list[str]:
    return sorted(name.removesuffix(".po") for name in os.listdir(FOLDER) if name.endswith(".po"))


def catalogue_for(language: str) -> Catalogue:
    if language == "en":
        return ENGLISH
    if language not in translations():
        raise PuzzleError(f"there is no language {shown(language)}: choose from {', '.join(['en', *translations()])}")
    return _loaded(language)


@cache
def _loaded(language: str) -> Catalogue:
    with open(os.path.join(FOLDER, f"{language}.po"), encoding="utf-8") as file:
        return read_po(file.read())


def read_po(text: str) -> Catalogue:
    """An entry that is not yet translated is left out, and so is worded in English."""
    entries: dict[str, list[str]] = {}
    forms: list[str] = []
    keywords, quoted = zip(*_FIELD.findall(text), strict=True)
    # PO quotes its strings as Python does.
    for keyword, value in zip(keywords, literal_eval(f"[{','.join(quoted)}]"), strict=True):
        if keyword == "msgid":
            forms = entries[value] = []
        elif keyword.startswith("msgstr"):
            forms.append(value)
    [header] = entries.pop("")
    rule = header.partition(" plural=")[2].partition(";")[0]
    return Catalogue({key: forms for key, forms in entries.items() if all(forms)}, partial(_form_for, rule))


@cache
def _form_for(rule: str, count: int) -> int:
    return c2py(rule)(count)
