"""Every message in the source reaches the catalogue, and every translation fits its message."""

import ast
import json
import re
from string import Formatter

import pytest

from sagetable.locales.translator import FOLDER, TEMPLATE_FILE, translator_for
from scripts.messages import extracted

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


@pytest.mark.parametrize("language", ["en-XA", *(file.stem for file in FOLDER.glob("*.po"))])
def test_a_translation_has_the_arguments_of_its_message(language):
    forms = translator_for([language]).forms
    assert forms
    assert [key for key in forms if any(names_in(f) != names_in(key) for f in forms[key])] == []
