"""A catalogue in the form that `web/shell/messages.js` reads."""

from collections.abc import Sequence
from typing import Any

from sagetable.locales.translator import Translator


def page_catalogue(translator: Translator) -> dict[str, Any]:
    """Plural forms are keyed by their `Intl.PluralRules` category, in place of gettext's index."""
    catalogue = translator.catalogue

    def entry(forms: Sequence[str]) -> str | dict[str, str]:
        if len(forms) == 1:
            return forms[0]
        return {category: forms[index] for category, index in catalogue.plural_indices.items()}

    messages = {key: entry(catalogue.forms[key]) for key in catalogue.page_keys}
    return {"language": catalogue.language, "messages": messages}
