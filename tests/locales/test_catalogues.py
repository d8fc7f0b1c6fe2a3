"""Every message in the source reaches the catalogue, and every translation fits its message."""

import ast
import json
import re
from collections import Counter
from string import Formatter

import pytest
from markdown_it import MarkdownIt

from sagetable.locales.catalogue import read_catalogue
from sagetable.locales.pseudo import PSEUDO
from sagetable.locales.translator import FOLDER, TEMPLATE_FILE, languages, translator_for
from scripts.messages import extracted, update

PACKAGE = FOLDER.parent
LITERAL = r'"(?:[^"\\]|\\.)*"'


def names_in(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name} - {"count"}


def test_the_list_of_messages_is_current():
    assert TEMPLATE_FILE.read_text("utf-8") == extracted(), "Run: python -m scripts.messages"


def test_every_python_message_is_a_literal():
    literals = {"msg": 1, "msg_plural": 2, "msg_context": 2}
    computed = [
        f"{file}:{call.lineno}"
        for file in PACKAGE.rglob("*.py")
        for call in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(call, ast.Call)
        for argument in call.args[: literals.get(getattr(call.func, "id", ""), 0)]
        if not isinstance(argument, ast.Constant)
    ]
    assert computed == []


def test_the_extractor_misses_no_python_message():
    known = {key.rpartition("\x04")[2] for key in translator_for(["en-XA"]).forms}
    texts = {
        call.args[call.func.id == "msg_context"].value
        for file in PACKAGE.rglob("*.py")
        for call in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("msg", "msg_plural", "msg_context")
    }
    assert len(texts) > 300
    assert texts - known == set()


def test_the_extractor_misses_no_message_of_the_page():
    """It passes over a call in another's arguments, and a template that is not a literal."""
    known = translator_for(["en-XA"]).forms
    texts = [
        match[1]
        for file in PACKAGE.rglob("*.js")
        for match in re.finditer(
            rf"(?<!function )\b(?:msg\(|msgPlural\(|msgContext\(\s*{LITERAL},)\s*({LITERAL}|\S)",
            file.read_text("utf-8"),
        )
    ]
    starts = {key.rpartition("\x04")[2] for key in known}
    missed = [
        text
        for text in texts
        if text != "'"  # one with double quotes in it
        and (len(text) == 1 or not any(each.startswith(json.loads(text)) for each in starts))
    ]
    assert len(texts) > 300
    assert missed == []


def markup_of(text):
    """A rulebook's bold, code, links and rule numbers."""
    tokens = MarkdownIt().parseInline(text)[0].children
    marks = [
        (token.type, token.content, token.attrs.get("href"))
        for token in tokens
        if token.type != "text"
    ]
    return Counter(marks + re.findall(r"\b[ST]\d+\b", text, re.ASCII))


def faults_in(catalogue):
    wanted, faults = translator_for([PSEUDO]).catalogue, []
    for key, english in wanted.forms.items():
        forms = catalogue.forms.get(key)
        if not forms:
            faults.append(("missing, fuzzy or with a wrong argument", key))
        elif any(names_in(form) != names_in(key) for form in forms):
            faults.append(("lacks an argument", key))
        elif "{count" in english[-1] and "{count" not in forms[-1]:
            faults.append(("lacks its count", key))
        elif any(form.count("**") != key.count("**") for form in forms):
            faults.append(("has other bold text", key))
        elif key.startswith("rulebook\x04") and markup_of(forms[0]) != markup_of(key[9:]):
            faults.append(("has other markup or rule numbers", key))
    unsent = set(wanted.page_keys) & catalogue.forms.keys() - set(catalogue.page_keys)
    return faults + [("needs python -m scripts.messages", key) for key in unsent]


def test_the_languages_are_offered():
    assert {"en", "de", "es", "ja", "zh-Hans"} <= set(languages())


@pytest.mark.parametrize("language", [PSEUDO, *languages()[1:]])
def test_a_language_has_every_message_with_its_arguments(language):
    assert faults_in(translator_for([language]).catalogue) == []


def test_the_check_finds_each_kind_of_fault():
    catalogue = translator_for(["de"]).catalogue
    rule = next(key for key in catalogue.forms if key.startswith("rulebook\x04**S5"))
    forms = {
        **catalogue.forms,
        "{name} has won.": ["Gewonnen."],
        rule: [catalogue.forms[rule][0].replace("S5", "S6")],
    }
    del forms["Rulebook"]
    assert {key for _, key in faults_in(catalogue._replace(forms=forms))} == {
        "Rulebook",
        "{name} has won.",
        rule,
    }


def test_a_catalogue_keeps_its_translations_and_gains_the_new_messages(tmp_path):
    file = tmp_path / "fr.po"
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
    file.write_text(header + 'msgid "Rulebook"\nmsgstr "Règles"\n', encoding="utf-8")
    update(file)
    assert 'msgid "{name} has won."' in file.read_text("utf-8")
    assert read_catalogue("fr", file).forms == {"Rulebook": ["Règles"]}
