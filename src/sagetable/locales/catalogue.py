"""One language as plain data, and reading it from a `.po` file."""

import logging
import re
from collections.abc import Mapping, Sequence
from gettext import c2py
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from sagetable.locales.pseudo import PSEUDO, pseudo_translate

_SAMPLE_COUNTS = (*range(200), 10**6)  # these reach every plural category of a whole number
_log = logging.getLogger(__name__)


class Catalogue(NamedTuple):
    """It fits JSON, so that the standalone edition needs neither Babel nor any other language."""

    language: str
    forms: Mapping[str, Sequence[str]]  # by `catalogue_key`, one for each plural form
    plural_expression: str = "n != 1"
    plural_indices: Mapping[str, int] = {}  # by `Intl.PluralRules` category
    page_keys: Sequence[str] = ()  # of the messages that the page's scripts use
    decimal_sign: str = "."
    group_sign: str = ","
    percent_sign: str = "%"  # with any space before it


def catalogue_key(singular: str, context: str | None) -> str:
    return f"{context}\x04{singular}" if context else singular  # as gettext joins them


def read_catalogue(language: str, file: Path) -> Catalogue:
    """A message that is empty, fuzzy or has the wrong placeholders is left out."""
    from babel import Locale, numbers  # here, so that English never waits for it
    from babel.messages.pofile import read_po

    entries = read_po(file.read_bytes().splitlines())
    forms, page_keys = {}, []
    for entry in entries:
        english, translated = _as_list(entry.id), _as_list(entry.string or "")
        if language == PSEUDO:
            translated = [*map(pseudo_translate, english)]
        if not entry.id or not all(translated) or entry.fuzzy:
            continue
        if not all(_fits(form, english) for form in translated):
            _log.warning("%s: %r stays English, as its {names} differ.", file.name, english[0])
            continue
        key = catalogue_key(english[0], entry.context)
        forms[key] = translated
        if not entry.locations or any(place.endswith(".js") for place, _ in entry.locations):
            page_keys.append(key)
    locale = Locale.parse("en" if language == PSEUDO else language, sep="-")
    index_of = c2py(entries.plural_expr)
    return Catalogue(
        language,
        forms,
        entries.plural_expr,
        {locale.plural_form(count): index_of(count) for count in _SAMPLE_COUNTS},
        page_keys,
        numbers.get_decimal_symbol(locale),
        numbers.get_group_symbol(locale),
        numbers.format_percent(0, locale=locale).partition("0")[2] or "%",
    )


def _fits(translation: str, english: Sequence[str]) -> bool:
    """Whether it uses only placeholders that the message has arguments for."""
    try:
        return _placeholders(translation) <= set().union(*map(_placeholders, english))
    except ValueError:  # an unmatched brace
        return False


def _placeholders(template: str) -> set[tuple[str | None, ...]]:
    """Without their widths, which a translation may change."""
    fields = Formatter().parse(re.sub(r"(?<=:[<>])\d\d?}", "}", template))
    return {tuple(field) for _, *field in fields if field[0] is not None}


def _as_list(text: str | Sequence[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)
