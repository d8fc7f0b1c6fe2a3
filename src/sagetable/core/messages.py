"""Translatable text. The logic makes a `Message`, and `sagetable.locales` puts it into a language.

A message is a `str` that reads as English, and that remembers its template and arguments. Adding to
it or putting it in an f-string gives a plain `str`, which stays English. So write each sentence as
one template, and pass its parts as named arguments.

>>> message = msg_plural("{name} has {count} stone.", "{name} has {count} stones.", 2, name="Ann")
>>> message
'Ann has 2 stones.'
>>> message.arguments
{'count': 2, 'name': 'Ann'}
"""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple


class Template(NamedTuple):
    """An entry in a gettext catalogue."""

    singular: str
    plural: str | None = None  # chosen by the argument `count`
    context: str | None = None


CAPITALISED = Template("{text}", context="capitalised")  # see `capitalised`
FIGURES = Template("{text}", context="figures")  # see `figures`
JOINED = "joined"  # the context of what `joined` makes


class Message(str):
    template: Template
    arguments: Mapping[str, Any] | None  # `None` until they are given

    def __new__(cls, template: Template, arguments: Mapping[str, Any] | None = None) -> "Message":
        text = template.singular
        if arguments is not None:
            if template.plural is not None and arguments["count"] != 1:
                text = template.plural
            text = text.format_map(arguments)
        if template == CAPITALISED:
            text = text[:1].upper() + text[1:]
        message = super().__new__(cls, text)
        message.template, message.arguments = template, arguments
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.template, self.arguments)

    def fill(self, /, **arguments: Any) -> "Message":
        """Give the arguments to a message that was declared without them, such as in a table."""
        return Message(self.template, arguments)


def msg(text: str, /, **arguments: Any) -> Message:
    """`text` must be a literal, for the catalogue to be extracted. Arguments may be messages."""
    return Message(Template(text), arguments or None)


def msg_plural(singular: str, plural: str, count: int, /, **arguments: Any) -> Message:
    return Message(Template(singular, plural), {"count": count, **arguments})


def msg_context(context: str, text: str, /, **arguments: Any) -> Message:
    """For a short text that English uses in two senses, such as the card and the verb "Block"."""
    return Message(Template(text, context=context), arguments or None)


def joined(parts: Iterable[object], separator: str = " ") -> Message:
    """`str.join` that keeps each part translatable. It is for whole sentences."""
    arguments = {f"part{index}": part for index, part in enumerate(parts)}
    template = separator.join(f"{{{name}}}" for name in arguments)
    return Message(Template(template, context=JOINED), arguments)


def with_commas(items: Iterable[object]) -> Message:
    """A list with no "and", parted by the language's own comma.

    >>> with_commas(["Fire", "Wind", "Earth"])
    'Fire, Wind, Earth'
    """
    # Translators: what stands between the items of a list, with any space.
    comma = msg_context("list", ", ")
    return joined([each for item in items for each in (comma, item)][1:], "")


def listed(items: Iterable[object], joiner: Literal["and", "or"] = "or") -> Message:
    """Items as a sentence lists them.

    >>> listed(["all", "rows", "none"])
    'all, rows or none'
    """
    *most, last = items
    if not most:
        return joined([last])
    pair = msg("{most} and {last}") if joiner == "and" else msg("{most} or {last}")
    return pair.fill(most=with_commas(most), last=last)


def capitalised(text: str) -> Message:
    """A clause that is to begin a sentence. It gets its capital letter after it is translated.

    >>> capitalised(msg("it is safe"))
    'It is safe'
    """
    return Message(CAPITALISED, {"text": text})


def figures(text: str) -> Message:
    """Formatted numbers and no words, to be shown with the reader's decimal and group signs.

    >>> figures("1,250.5")
    '1,250.5'
    """
    return Message(FIGURES, {"text": text})


def reason_of(error: BaseException) -> str:
    """An error's text. Unlike `str(error)`, it keeps a message translatable."""
    text = error.args[0] if len(error.args) == 1 else None
    return text if isinstance(text, Message) else getattr(error, "message", None) or str(error)
