"""The errors that callers can catch, and help with wording them."""

from collections.abc import Iterable

_LONGEST_QUOTE = 40


class IllegalAction(ValueError):
    """The rules refuse an action. `rule` is the rule's number, such as `"S5"`."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"


class UnreadableAction(IllegalAction):
    """The text is not an action of this game at all."""


class RecordError(ValueError):
    """A record cannot be read. `line` counts from 1, and is `None` if no one line is at fault."""

    def __init__(self, line: int | None, reason: str) -> None:
        super().__init__(line, reason)
        self.line = line
        self.reason = reason

    def __str__(self) -> str:
        return self.reason if self.line is None else f"line {self.line}: {self.reason}"


def quoted(value: object) -> str:
    """Input as an error may repeat it: short, and with no control character left live."""
    text = value if isinstance(value, str) else repr(value)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def listed(items: Iterable[object], joiner: str = "or") -> str:
    """Items as a sentence lists them.

    >>> listed(["all", "rows", "none"])
    'all, rows or none'
    """
    *most, last = map(str, items)
    return f"{', '.join(most)} {joiner} {last}" if most else last
