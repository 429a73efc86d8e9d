"""Brings the PO files up to date with the sentences in the source, or starts one for a new language.

python -m tests.languages.update [CODE ...]
"""

import sys
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from pysky.languages import FOLDER, translations

ROOT = Path(__file__).resolve().parents[2]
KEYWORDS = {"say": None, "t": None, "say_count": (1, 2), "sayCount": (1, 2), "tn": (1, 2)}
METHODS = [("**.py", "python"), ("**.js", "javascript"), ("**.jsx", "javascript")]
OPTIONS = {pattern: {"parse_template_string": True} for pattern, _ in METHODS}


@cache
def template():
    """Every entry that the package or the page uses."""
    entries = Catalog()
    for folder in ("pysky", "web/js"):
        found = extract_from_dir(ROOT / folder, METHODS, OPTIONS, KEYWORDS, ("Translators:",), strip_comment_tags=True)
        for path, _, key, comments, _ in found:
            entries.add(key, locations=[(f"{folder}/{Path(path).as_posix()}", None)], auto_comments=comments)
    return entries


def load(code):
    path = Path(FOLDER, f"{code}.po")
    if not path.exists():
        return Catalog(locale=code, project="pysky", header_comment="", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file)


def save(code, catalog):
    with (Path(FOLDER, f"{code}.po")).open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)


def update(code):
    catalog = load(code)
    catalog.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    save(code, catalog)
    missing = sum(not all(forms_of(entry)) for entry in catalog if entry.id)
    print(f"{code}: {missing} of {len(catalog)} entries are still to be translated.")


def forms_of(entry):
    return entry.string if entry.pluralizable else [entry.string]


if __name__ == "__main__":
    for code in sys.argv[1:] or translations():
        update(code)
