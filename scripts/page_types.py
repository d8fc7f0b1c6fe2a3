"""Generates each `contract.js`, the JSDoc types of the server's JSON, from Python definitions.

Run `python -m scripts.page_types` after changing a `contract.py` or `server/models.py`.
"""

import inspect
import json
import textwrap
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from pydantic import BaseModel

from sagetable.games.registry import GAMES, folder_of
from sagetable.puzzles import contract as puzzle_contract
from sagetable.review import contract as review_contract
from sagetable.server import contract as page_contract
from sagetable.server import models
from sagetable.server.club import models as club_models
from sagetable.tables import contract as live_contract
from sagetable.workshop import contract as study_contract

WEB = Path(__file__).parents[1] / "src" / "sagetable" / "web"

_PRIMITIVES = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
# In Python these need longer names, because other classes have the short ones.
_PAGE_NAMES = {
    "BotEntry": "Bot",
    "ChatLine": "Message",
    "Connected": "Presence",
    "JudgedStep": "Verdict",
    "PlayerScore": "Score",
    "ReviewReport": "Report",
    "SeatSummary": "Seat",
}
# The public models leave a game's parts untyped. The page is stricter.
_NARROWED_MODELS = [
    [
        "@template [Guide=unknown]",
        '@typedef {Omit<OpenPrompt, "guide"> & {guide: Guide}} Prompt',
    ],
    [
        '@typedef {Omit<TableSnapshot, "options" | "view"> & {options: Options, view: unknown}}'
        " Table",
        "@typedef {Table & Changes} Update",
        "@typedef {NewTable & {names: (string | null)[], options: Options}} TableRequest",
    ],
]


def generated() -> dict[Path, str]:
    """The text of each generated file."""
    shell = {
        **_types_in(live_contract),
        **_types_in(page_contract),
        **_by_name(models.TableSnapshot, models.NewTable, models.PreviewRequest),
        "UndoAnswer": models.UndoAnswer.model_fields["answer"].annotation,
    }
    review = {**_types_in(review_contract), **_by_name(models.RecordProblem)}
    files = {
        WEB / "shell" / "contract.js": _file(
            shell, [live_contract, page_contract, models], _NARROWED_MODELS
        ),
        WEB / "review" / "contract.js": _file(review, [review_contract, models]),
        WEB / "workshop" / "contract.js": _file(_types_in(study_contract), [study_contract]),
        WEB / "puzzles" / "contract.js": _file(_types_in(puzzle_contract), [puzzle_contract]),
        WEB / "club" / "contract.js": _file(_answers_in(club_models), [club_models]),
    }
    for game in GAMES:
        contract = import_module(f"{GAMES[game].package}.payloads.contract")
        header = 'import("../../../web/shell/contract.js").EventHeader'
        event = [f"@typedef {{{header} & Facts}} {game.title()}Event"]
        files[folder_of(game) / "web" / "contract.js"] = _file(
            _types_in(contract), [contract], [event]
        )
    return files


def _types_in(module: ModuleType) -> dict[str, Any]:
    """Its `TypedDict`s and type aliases."""
    return {name: it for name, it in vars(module).items() if is_typeddict(it) or get_origin(it)}


def _answers_in(module: ModuleType) -> dict[str, Any]:
    """Its models of responses."""
    classes = (it for it in vars(module).values() if _has_fields(it) and it is not BaseModel)
    return _by_name(*(each for each in classes if not issubclass(each, models.RequestBody)))


def _by_name(*classes: type) -> dict[str, Any]:
    return {each.__name__: each for each in classes}


def _file(
    types: Mapping[str, Any], sources: Sequence[ModuleType], extras: Sequence[list[str]] = ()
) -> str:
    """A typedef for each of `types` and each class that they mention, then the `extras`."""
    named = [(_PAGE_NAMES.get(name, name), hint) for name, hint in types.items()]

    def reference(hint: Any) -> str:
        """A type's name if it has one, or else its expression."""
        name = next((name for name, known in named if known == hint), None)
        if name is None and _has_fields(hint):
            name = _PAGE_NAMES.get(hint.__name__, hint.__name__)
            named.append((name, hint))
        return name or expression(hint)

    def expression(hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return reference(parts[0])
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(reference, parts))
        if origin is list:
            item = reference(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(reference, parts))}]"
        if origin is dict:
            return f"Record<string, {reference(parts[1])}>"
        return "unknown" if hint is Any else _PRIMITIVES[hint]

    comments = []
    for name, hint in named:  # `reference` appends to this list as the loop runs
        if not _has_fields(hint):
            comments.append([f"@typedef {{{expression(hint)}}} {name}"])
            continue
        about = [*inspect.cleandoc(hint.__doc__).splitlines(), ""] if hint.__doc__ else []
        fields = [f"@property {{{reference(kind)}}} {key}" for key, kind in _fields(hint).items()]
        comments.append([*about, f"@typedef {{object}} {name}", *fields])
    paths = (each.__name__.removeprefix("sagetable.").replace(".", "/") for each in sources)
    notice = (
        "// Generated by scripts/page_types.py. Do not edit.\n"
        f"// From {', '.join(f'{path}.py' for path in paths)}."
    )
    return "\n\n".join([notice, *map(_jsdoc, [*comments, *extras]), "export {};\n"])


def _has_fields(hint: Any) -> bool:
    return is_typeddict(hint) or (inspect.isclass(hint) and issubclass(hint, BaseModel))


def _fields(cls: Any) -> dict[str, Any]:
    """Each field's type by its name, which JSDoc puts in brackets if the field may be missing."""
    if is_typeddict(cls):
        hints, optional = get_type_hints(cls), cls.__optional_keys__
    else:
        hints = {name: field.annotation for name, field in cls.model_fields.items()}
        optional = {name for name, field in cls.model_fields.items() if not field.is_required()}
    return {f"[{name}]" if name in optional else name: hint for name, hint in hints.items()}


def _jsdoc(lines: list[str]) -> str:
    wrap = textwrap.TextWrapper(97, subsequent_indent="  ", break_on_hyphens=False).wrap
    body = (f" * {part}".rstrip() for line in lines for part in wrap(line) or [""])
    return "\n".join(["/**", *body, " */"])


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
