"""Variants: house rules under a name. The browser keeps them, and this checks and pictures them.

People keep variant files and links, so every version of their format must stay readable.
"""

import json
from collections import Counter
from collections.abc import Mapping
from typing import Any, NotRequired, TypedDict

from sagetable.core.errors import RecordError, quoted
from sagetable.core.graphics.kit import Deck, Prose
from sagetable.core.graphics.shapes import Picture
from sagetable.core.handicaps import goals_of
from sagetable.core.messages import msg, reason_of
from sagetable.core.numbers import numbers_in
from sagetable.core.setup import Setup, can_be_shown, checked_name
from sagetable.locales.translator import Translator
from sagetable.records.decoding import read_lines
from sagetable.render.label_fitting import translated_picture
from sagetable.render.svg import to_svg
from sagetable.service.game_info import check_setup
from sagetable.service.json_shapes import WrongShape, is_too_deep, shaped
from sagetable.tables.errors import BadRequest, TooLarge, as_bad_request

FORMAT, VERSION = "sagetable-variant", 1
LARGEST_FILE = 20_000  # bytes
LONGEST_NOTE = 500


class Variant(TypedDict):
    """`options` has only those that differ from the usual rules."""

    name: str
    note: NotRequired[str]
    game: str
    players: int
    options: dict[str, Any]


def checked_variant(variant: Variant) -> Variant:
    """The variant in its tidy form. Raises `BadRequest` with the cause."""
    setup = check_setup(variant["game"], variant["players"], variant["options"])
    with as_bad_request():
        name, note = checked_name(variant["name"]), checked_note(variant.get("note", ""))
    game, options = setup.definition.name, dict(setup.changes())
    return Variant(name=name, note=note, game=game, players=variant["players"], options=options)


def checked_note(note: str) -> str:
    """The note with its spacing tidied. Raises `ValueError`."""
    lines = [" ".join(line.split()) for line in note.strip().splitlines()]
    if len(tidy := "\n".join(lines)) > LONGEST_NOTE:
        raise ValueError(msg("The note is over {most} characters long.", most=LONGEST_NOTE))
    if not all(map(can_be_shown, lines)):
        raise ValueError(msg("The note has a character that cannot be shown."))
    return tidy


def read_variant_file(data: bytes) -> Variant:
    """From a file or a link's content. Raises `BadRequest` with the cause."""
    if len(data) > LARGEST_FILE:
        raise TooLarge(msg("It is over 20 kB, far more than a variant needs."))
    try:
        text = "\n".join(read_lines(data))
        fields = None if is_too_deep(text.encode()) else _parse(text)
    except RecordError as error:
        raise BadRequest(error.reason) from None
    if not isinstance(fields, dict) or fields.pop("format", None) != FORMAT:
        raise BadRequest(msg("This is not a Sagetable variant."))
    if (version := fields.pop("version", None)) != VERSION:
        raise BadRequest(
            msg("This variant was made by a newer Sagetable. Update this one to open it.")
            if isinstance(version, int) and version > VERSION
            else msg("This variant is damaged: it has no version.")
        )
    try:
        return checked_variant(shaped(fields, Variant))
    except WrongShape as error:
        raise BadRequest(msg("This variant is damaged: {fault}.", fault=reason_of(error))) from None


def _parse(text: str) -> object:
    try:
        return json.loads(text, strict=False, object_pairs_hook=_without_repeats)
    except ValueError as error:
        if FORMAT not in text:
            return None
        raise BadRequest(msg("This variant is damaged: {fault}.", fault=reason_of(error))) from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """JSON would silently keep the last of two values."""
    for key, times in Counter(key for key, _ in pairs).items():
        if times > 1:
            raise ValueError(msg("{key} is given twice", key=quoted(key)))
    return dict(pairs)


def preview(
    game: str, players: int, options: Mapping[str, object], translator: Translator
) -> dict[str, Any]:
    """See `VariantPreview` in `server/contract.py`."""
    setup = check_setup(game, players, options)
    definition = setup.definition
    kit = definition.kit and definition.kit([""] * players, setup.options)
    board = definition.overview and definition.overview(players, setup.options)
    numbers = numbers_in(definition.options, players, setup.options)
    return {
        "board": board and _image(board, translator),
        "cards": _cards(kit.deck, translator) if kit and kit.deck else [],
        "reference": [topic._asdict() for topic in kit.reference] if kit else [],
        "rules": _rules(setup),
        "numbers": [each._asdict() for each in numbers],
        "goals": goals_of(definition.handicaps),
        "has_handicaps": definition.handicaps is not None,
    }


def _rules(setup: Setup) -> list[dict[str, object]]:
    changes, names = setup.changes(), setup.with_numbered_players().names
    return [
        {
            "name": option.name,
            "words": option.in_words_for(setup.options[option.name], names),
            "is_changed": option.name in changes,
        }
        for option in setup.definition.options
        if option.matters_with(len(setup.names))
    ]


def _cards(deck: Deck, translator: Translator) -> list[dict[str, object]]:
    """One of each face. Its text is left for the page to wrap."""
    copies = Counter(map(id, deck.faces))
    return [
        {
            **_image(face.picture, translator),
            "text": next((each.text for each in face.lettering if isinstance(each, Prose)), ""),
            "copies": copies[identity],
        }
        for identity, face in {id(face): face for face in deck.faces}.items()
    ]


def _image(picture: Picture, translator: Translator) -> dict[str, str]:
    shown = translated_picture(picture, translator)
    return {"svg": to_svg(shown), "description": shown.description}
