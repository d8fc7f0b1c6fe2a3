"""Puts messages into a reader's language. Only the hosts call this, as text leaves the program."""

import gettext
import json
import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, TypeVar, cast

from sagetable.core.messages import CAPITALISED, FIGURES, JOINED, Message, capitalised
from sagetable.locales.catalogue import Catalogue, catalogue_key, read_catalogue
from sagetable.locales.pseudo import PSEUDO

ENGLISH = "en"
FOLDER = Path(__file__).parent
TEMPLATE_FILE = FOLDER / "messages.pot"

Data = TypeVar("Data")

# Sentences are joined with spaces, which Japanese and Chinese do not put between them.
_SPACE_AFTER_FULL_STOP = re.compile("(?<=[。！？]) +")  # noqa: RUF001


class _NumberFormatter(Formatter):
    """Writes a placeholder with a format, such as `{count:,}`, with the language's own signs."""

    def __init__(self, catalogue: Catalogue) -> None:
        signs = catalogue.decimal_sign, catalogue.group_sign, catalogue.percent_sign
        self.signs = dict(zip(map(ord, ".,%"), signs, strict=True))

    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        return text.translate(self.signs) if format_spec and not isinstance(value, str) else text


class Translator:
    """One language. A message that its catalogue lacks stays in English."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue, self.language, self.forms = catalogue, catalogue.language, catalogue.forms
        self._plural_index = gettext.c2py(catalogue.plural_expression)
        self._formatter = _NumberFormatter(catalogue)

    def text(self, text: str) -> str:
        """A message in this language. Other text, such as a player's name, is left as it is."""
        if not isinstance(text, Message) or not self.forms:
            return text
        singular, plural, context = text.template
        arguments = text.arguments or {}
        if text.template == CAPITALISED:
            return str(capitalised(self.text(arguments["text"])))
        if text.template == FIGURES:
            return text.translate(self._formatter.signs)
        if forms := self.forms.get(catalogue_key(singular, context)):
            template = forms[self._plural_index(arguments["count"]) if plural else 0]
        else:
            template = plural if plural and arguments["count"] != 1 else singular
        if not arguments:
            return template
        filled = self._formatter.vformat(template, (), self.data(arguments))
        return _SPACE_AFTER_FULL_STOP.sub("", filled) if context == JOINED else filled

    def data(self, data: Data) -> Data:
        """Dictionaries, lists and tuples, with every message in them translated."""
        return cast(Data, self._data(data)) if self.forms else data

    def _data(self, data: Any) -> Any:
        if isinstance(data, str):
            return self.text(data)
        if isinstance(data, Mapping):
            return {key: self._data(value) for key, value in data.items()}
        if isinstance(data, list):
            return [*map(self._data, data)]
        if isinstance(data, tuple):
            return getattr(data, "_make", tuple)(map(self._data, data))
        return data


IN_ENGLISH = Translator(Catalogue(ENGLISH, {}))


def languages() -> list[str]:
    """The tags of the real languages, such as `pt-BR`."""
    return [ENGLISH, *sorted(_files().keys() - {PSEUDO})]


def translator_for(preferred: Iterable[str]) -> Translator:
    """For the first of these tags that we have, or else for English.

    `pt-BR` falls back on `pt`, and then on any other Portuguese.
    """
    real = languages()
    offered = {tag.lower(): tag for tag in (*real, PSEUDO)}
    for tag in real:
        offered.setdefault(tag.partition("-")[0], tag)
    tags = (tag.strip().lower().replace("_", "-") for tag in preferred)
    found = (offered.get(tag) or offered.get(tag.partition("-")[0]) for tag in tags)
    return _translator(next(filter(None, found), ENGLISH))


def _files() -> dict[str, Path]:
    """By tag. The standalone edition has no `.po` file, and puts its one language here as JSON."""
    files = (*FOLDER.glob("*.po"), *FOLDER.glob("*.json"))
    return {PSEUDO: TEMPLATE_FILE} | {file.stem.replace("_", "-"): file for file in files}


@cache
def _translator(language: str) -> Translator:
    if language == ENGLISH:
        return IN_ENGLISH
    file = _files()[language]
    if file.suffix == ".json":
        return Translator(Catalogue(**json.loads(file.read_bytes())))
    return Translator(read_catalogue(language, file))
