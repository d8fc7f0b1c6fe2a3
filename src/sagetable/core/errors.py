"""The errors that callers can catch, and help with wording them."""

from sagetable.core.messages import joined, msg

_LONGEST_QUOTE = 40


class IllegalAction(ValueError):
    """The rules refuse an action. `rule` is the rule's number, such as `"S5"`."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    @property
    def message(self) -> str:
        return joined([self.reason, f"({self.rule})"])

    def __str__(self) -> str:
        return str(self.message)


class UnreadableAction(IllegalAction):
    """The text is not an action of this game at all."""


class RecordError(ValueError):
    """A record cannot be read. `line` counts from 1, and is `None` if no one line is at fault."""

    def __init__(self, line: int | None, reason: str) -> None:
        super().__init__(line, reason)
        self.line = line
        self.reason = reason

    @property
    def message(self) -> str:
        if self.line is None:
            return self.reason
        return msg("line {line}: {reason}", line=self.line, reason=self.reason)

    def __str__(self) -> str:
        return str(self.message)


class BotError(Exception):
    """A user's bot gave no legal action. The message names the bot, and says why."""


def illegal_choice(bot: str, action: str, refusal: str) -> BotError:
    reason = msg("{bot} played {action}, which is illegal: {refusal}")
    return BotError(reason.fill(bot=bot, action=quoted(action), refusal=refusal))


def quoted(value: object) -> str:
    """Input, made safe to repeat in an error: shortened, with control characters escaped."""
    text = value if isinstance(value, str) else repr(value)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")
