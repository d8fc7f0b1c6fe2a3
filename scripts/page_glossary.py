"""Writes the page's copy of the names of the Territories cards, elements and skills.

Each entry is a call with the template of the Python message, so both share one catalogue entry.
What they do depends on a table's house rules, so the server sends that with the table.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sagetable.core.messages import Message
from sagetable.games.territories.rules.components.cards import CARD_NAMES, EVENTS
from sagetable.games.territories.rules.components.pieces import ELEMENT_NAMES
from sagetable.games.territories.text.glossary import usual_position
from sagetable.games.territories.text.skills import SKILL_NAMES, skill_uses

FILE = Path(__file__).parents[1] / "src/sagetable/games/territories/web/text/glossary.js"

_HEADER = """\
// Generated from the server's wording by `python -m scripts.page_glossary`. Do not edit.
// biome-ignore-all format: generated
import { msg, msgContext } from "../../../../web/shell/messages.js";
"""
_EXPORTS: dict[str, Mapping[Any, Message]] = {
    "CARD_NAMES": CARD_NAMES,
    "ELEMENT_NAMES": ELEMENT_NAMES,
    "SKILL_NAMES": SKILL_NAMES,
    "SKILL_USE_NAMES": {use: each.name for use, each in skill_uses(usual_position()).items()},
}


def module_text() -> str:
    events = f"\nexport const EVENTS = {json.dumps(sorted(EVENTS))};\n"
    return _HEADER + "".join(_export(name, table) for name, table in _EXPORTS.items()) + events


def _export(name: str, table: Mapping[Any, Message]) -> str:
    lines = "".join(f"  {_quoted(key)}: {_call(message)},\n" for key, message in table.items())
    return f"\n/** @type {{Record<string, string>}} */\nexport const {name} = {{\n{lines}}};\n"


def _call(message: Message) -> str:
    template = message.template
    if template.context is None:
        return f"msg({_quoted(template.singular)})"
    return f"msgContext({_quoted(template.context)}, {_quoted(template.singular)})"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


if __name__ == "__main__":
    FILE.write_text(module_text(), encoding="utf-8", newline="\n")
