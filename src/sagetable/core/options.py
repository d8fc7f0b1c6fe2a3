"""House rules. One `Option` gives a rule's parsing, its description and its form field."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from sagetable.core.errors import quoted
from sagetable.core.messages import listed, msg, reason_of
from sagetable.core.steps import Json, Seat

Value: TypeAlias = str | int | bool
Options: TypeAlias = Mapping[str, Value]


def written(value: object) -> str:
    """A value as records and the command line spell it."""
    return str(value).strip().lower()


@dataclass(frozen=True, kw_only=True)
class Option(ABC):
    """A house rule. `name` is its key in records and flags; `label` and `help` are messages."""

    name: str
    label: str
    help: str
    default: Callable[[int], Value]  # by number of players
    only_with_players: int | None = None
    # False for an option added after the first release, so that records stay as they were.
    records_default: bool = True
    changes_play: bool = True  # False if it only says where or how the same game is played

    def matters_with(self, players: int) -> bool:
        return self.only_with_players in (None, players)

    @abstractmethod
    def read(self, given: object, players: int) -> Value:
        """The value meant by a Python value or its text. Raises `ValueError` with the choices."""

    def check(self, options: Options, players: int) -> None:
        """Raise `ValueError` if this option's value cannot be played with the others."""
        return

    def explain(self, value: Value) -> str:
        """What this value means, in a line."""
        return msg("{option}: {value}.", option=self.label, value=written(value))

    def in_words(self, value: Value) -> str:
        """Like `explain`, for players, who should not have to read a value's notation."""
        return self.explain(value)

    def in_words_for(self, value: Value, names: Sequence[str]) -> str:
        """`in_words`, with any seat that the value names called by its player's name."""
        return self.in_words(value)

    def reseated(self, value: Value, old_seats: Sequence[Seat]) -> Value:
        """The value once the players have changed places. `old_seats` is by new seat."""
        return value

    def parts(self, value: Value) -> Mapping[str, int]:
        """The counts that make up the value, such as a deck's cards. A study can vary each."""
        return {}

    @abstractmethod
    def form_field(self) -> Mapping[str, Json]:
        """The `kind` of control that sets it, and that control's limits."""


class Alternative(NamedTuple):
    """One of the values of a `Choice`."""

    value: Value
    label: str
    help: str
    timer_note: str = ""  # for the set-up form, if this changes what a timer does
    in_words: str = ""  # for players, if `help` is unclear away from the option's own help


@dataclass(frozen=True, kw_only=True)
class Choice(Option):
    """An option with a fixed list of values."""

    alternatives: Sequence[Alternative]

    def read(self, given: object, players: int) -> Value:
        values = {written(each.value): each.value for each in self.alternatives}
        if written(given) not in values:
            raise ValueError(
                msg(
                    "Option {name} must be {choices}, not {given}.",
                    name=self.name,
                    choices=listed(values),
                    given=quoted(given),
                )
            )
        return values[written(given)]

    def explain(self, value: Value) -> str:
        return msg("{option}: {meaning}", option=self.label, meaning=self._alternative(value).help)

    def in_words(self, value: Value) -> str:
        chosen = self._alternative(value)
        return msg("{option}: {meaning}", option=self.label, meaning=chosen.in_words or chosen.help)

    def _alternative(self, value: Value) -> Alternative:
        return next(each for each in self.alternatives if each.value == value)

    def form_field(self) -> Mapping[str, Json]:
        return {"kind": "choice", "choices": [each._asdict() for each in self.alternatives]}


@dataclass(frozen=True, kw_only=True)
class Number(Option):
    """An option whose value is an integer from `least` to `most`."""

    least: int
    most: int

    def read(self, given: object, players: int) -> Value:
        number = whole_number(written(given))
        if number is None or not self.least <= number <= self.most:
            raise ValueError(
                msg(
                    "Option {name} must be a whole number from {least} to {most}, not {given}.",
                    name=self.name,
                    least=self.least,
                    most=self.most,
                    given=quoted(given),
                )
            )
        return number

    def form_field(self) -> Mapping[str, Json]:
        return {"kind": "number", "min": self.least, "max": self.most}


class Preset(NamedTuple):
    """A set of house rules that the set-up form offers as one choice."""

    name: str
    label: str
    help: str
    options: Options


class OptionError(ValueError):
    """An option's value is refused. `option` is its name."""

    def __init__(self, reason: str, option: str = "") -> None:
        super().__init__(reason)
        self.option = option


def whole_number(text: str) -> int | None:
    """The number that plain digits spell, or `None`."""
    return int(text) if re.fullmatch(r"[0-9]{1,9}", text) else None


def resolve(declared: Sequence[Option], players: int, given: Mapping[str, object]) -> Options:
    """Every option's value: the one given, checked, or else its default."""
    names = [option.name for option in declared]
    for name in given:
        if not names:
            raise ValueError(msg("This game has no options."))
        if name not in names:
            raise ValueError(
                msg(
                    "There is no option {name}. The options are {names}.",
                    name=quoted(name),
                    names=listed(names, "and"),
                )
            )
    options = {option.name: option.default(players) for option in declared}
    try:
        for option in declared:
            if option.name in given:
                options[option.name] = option.read(given[option.name], players)
        for option in declared:
            option.check(options, players)
    except ValueError as error:
        raise OptionError(reason_of(error), option.name) from None
    return options


def read_assignments(assignments: Sequence[str]) -> dict[str, object]:
    """Options typed as `key=value`, by key.

    >>> read_assignments(["Wrap = rows", "rows=7"])
    {'wrap': 'rows', 'rows': '7'}
    """
    given: dict[str, object] = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        key = written(key).replace("-", "_")
        if not equals:
            raise ValueError(
                msg("Write an option as key=value, not {given}.", given=quoted(assignment))
            )
        if key in given:
            raise ValueError(msg("Option {name} is given twice.", name=quoted(key)))
        given[key] = value.strip()
    return given
