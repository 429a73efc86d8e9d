"""Every language has every sentence, and no sentence goes round the catalogue."""

import ast
import re

import pytest

from pysky import PuzzleError
from pysky.languages import catalogue_for, read_po, translations
from pysky.messages import Height, any_of, say, say_count, worded
from tests.languages.update import ROOT, forms_of, load, template

SAMPLE = r"""
msgid ""
msgstr ""
"Plural-Forms: nplurals=2; plural=(n > 1);\n"

#: pysky/names.py
msgid "{count} cell"
msgid_plural "{count} cells"
msgstr[0] "{count} case"
msgstr[1] "{count} cases"

msgid "It is {heights}."
msgstr ""
"\"C’est\" "
"{heights}."

msgid "{first} or {last}"
msgstr "{first} ou {last}"

msgid "park"
msgstr ""

#~ msgid "Gone."
#~ msgstr "Parti."
"""


def slots_in(text):
    return {name.lower() for name in re.findall(r"\{(\w+)\}", text)}


def keys_of(entry):
    return entry.id if entry.pluralizable else [entry.id]


def test_a_po_file_words_a_message():
    french = read_po(SAMPLE)
    counts = [worded(say_count("{count} cell", "{count} cells", count), french) for count in (0, 1, 2)]
    assert counts == ["0 case", "1 case", "2 cases"]
    either = say("It is {heights}.", heights=any_of(map(Height, (1, 2, -1))))
    assert worded(either, french) == '"C’est" 1, 2 ou park.'
    assert worded(say("Gone."), french) == "Gone."


def test_an_unknown_language_is_refused():
    with pytest.raises(PuzzleError, match="no language 'xx'"):
        catalogue_for("xx")


@pytest.mark.parametrize("code", translations())
def test_a_language_has_every_entry_with_the_same_slots(code):
    catalog = load(code)
    wanted = {keys_of(entry)[0]: entry for entry in template() if entry.id}
    entries = catalogue_for(code).entries
    assert entries == {keys_of(entry)[0]: list(forms_of(entry)) for entry in catalog if entry.id}
    assert set(entries) == set(wanted), "run: python -m tests.languages.update"
    wrong = []
    for key, forms in entries.items():
        english = [slots_in(text) for text in keys_of(wanted[key])]
        # A form may spell out its count, or leave out what one of the English forms does.
        count = {"count"} if wanted[key].pluralizable else set()
        needed, allowed = set.intersection(*english) - count, set.union(*english) | count
        if len(forms) != (catalog.num_plurals if count else 1):
            wrong.append(key)
        wrong += [form for form in forms if not needed <= slots_in(form) <= allowed]
    assert not wrong


def test_the_package_makes_messages_only_from_literal_sentences():
    wrong = []
    for path in (ROOT / "pysky").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = isinstance(node, ast.Call) and getattr(node.func, "id", "")
            keys = node.args[: {"say": 1, "say_count": 2}.get(name, 0)] if name else []
            is_made_by_hand = name == "Message" and path.name != "messages.py"
            if is_made_by_hand or not all(isinstance(key, ast.Constant) for key in keys):
                wrong.append(f"{path.name}:{node.lineno}")
    assert not wrong


def test_the_page_makes_messages_only_from_literal_sentences():
    computed_key = re.compile(r'(?<![\w.])(?:t|tn|say|sayCount)\(\s*+(?!")')
    bare_label = re.compile(r'\b(?:label|title|aria-label|placeholder|alt)="[^"]*[a-z]{3}')
    bare_text = re.compile(r"(?<![=-])>\s*[A-Za-z][a-z]+[^<>{}();]*</")
    wrong = [
        f"{path.name}: {found[0]}"
        for path in (ROOT / "web" / "js").rglob("*.js*")
        if path.name != "catalogue.js"
        for pattern in (computed_key, bare_label, bare_text)
        for found in pattern.finditer(path.read_text("utf-8"))
    ]
    assert not wrong
