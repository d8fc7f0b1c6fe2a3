"""Writes the page's copy of the Territories glossary: card, element and skill names and texts.

Each entry is a call with the template of the Python message, so both share one catalogue entry.
"""

import json
from collections.abc import Mapping
from pathlib import Path

from sagetable.core.messages import Message
from sagetable.games.territories.rules.components.cards import CARD_NAMES
from sagetable.games.territories.rules.components.pieces import ELEMENT_NAMES
from sagetable.games.territories.text.glossary import glossary_for, usual_position

FILE = Path(__file__).parents[1] / "src/sagetable/games/territories/web/text/glossary.js"

_HEADER = """\
// Generated from the server's wording by `python -m scripts.page_glossary`. Do not edit.
// biome-ignore-all format: generated
import { msg, msgContext } from "../../../../web/shell/messages.js";
"""
_USUAL = glossary_for(usual_position())
# By exported name: the JSDoc type of its values, and the values.
_EXPORTS: dict[str, tuple[str, object]] = {
    "CARD_NAMES": ("string", CARD_NAMES),
    "CARD_EFFECTS": ("string", _USUAL["effects"]),
    "ELEMENT_NAMES": ("string", ELEMENT_NAMES),
    "SKILLS": ("{name: string, text: string}", _USUAL["skills"]),
    "SKILL_USES": ("[name: string, text: string]", _USUAL["skill_uses"]),
}


def module_text() -> str:
    exports = (
        f"\n/** @type {{Record<string, {kind}>}} */\nexport const {name} = {_javascript(table)};\n"
        for name, (kind, table) in _EXPORTS.items()
    )
    return _HEADER + "".join(exports)


def _javascript(value: object, indent: str = "") -> str:
    """The JavaScript source of a message, or of a mapping or tuple of messages."""
    inner = indent + "  "
    match value:
        case Message(arguments={"part0": _} as parts):
            between = value.template.singular.removeprefix("{part0}").partition("{")[0]
            return f"{_javascript(list(parts.values()), indent)}.join({_quoted(between)})"
        case int():
            return str(value)
        case Message(template=template):
            text = _quoted(template.singular)
            if used := {k: v for k, v in (value.arguments or {}).items() if f"{{{k}}}" in text}:
                text += f", {_javascript(used, indent)}"
            if template.context is None:
                return f"msg({text})"
            return f"msgContext({_quoted(template.context)}, {text})"
        case Mapping():
            lines = (f"{inner}{_quoted(k)}: {_javascript(v, inner)},\n" for k, v in value.items())
            return f"{{\n{''.join(lines)}{indent}}}"
        case tuple() | list():
            lines = (f"{inner}{_javascript(each, inner)},\n" for each in value)
            return f"[\n{''.join(lines)}{indent}]"
    raise TypeError(f"Not a message: {value!r}")


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


if __name__ == "__main__":
    FILE.write_text(module_text(), encoding="utf-8", newline="\n")
