"""What is fixed before a game starts: which game, who plays, and the house rules."""

import unicodedata
from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any, NamedTuple

from sagetable.core.errors import quoted
from sagetable.core.messages import msg, msg_plural
from sagetable.core.options import Option, Options, resolve
from sagetable.core.protocol import AnyDefinition, Narrator
from sagetable.core.steps import Json, Seat

LONGEST_NAME = 40
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_OVERRIDES = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff")


class Setup(NamedTuple):
    definition: AnyDefinition
    names: tuple[str, ...]
    options: Options

    @property
    def narrator(self) -> Narrator[Any]:
        """The one whose wording follows this game's house rules."""
        narrator_for = self.definition.narrator_for
        if narrator_for is None:
            return self.definition.narrator
        return narrator_for(len(self.names), self.options)

    def house_rules(self) -> list[str]:
        """A line for each option that makes this game differ from the usual one."""
        return [option.explain(self.options[option.name]) for option in self._changed_options()]

    def house_rules_in_words(self) -> list[str]:
        """The same lines for players, with no notation in them."""
        changed = self._changed_options()
        return [option.in_words_for(self.options[option.name], self.names) for option in changed]

    def with_numbered_players(self) -> "Setup":
        """For wording house rules before anyone has a seat."""
        seats = range(len(self.names))
        return self._replace(names=tuple(msg("Player {number}", number=n + 1) for n in seats))

    def rule_details(self) -> Json:
        return self.definition.rule_details(len(self.names), self.options)

    def reseated(self, old_seats: Sequence[Seat]) -> "Setup":
        """With the players in other seats, given by new seat. A handicap stays with its player."""
        options = {
            option.name: option.reseated(self.options[option.name], old_seats)
            for option in self.definition.options
        }
        return self._replace(names=tuple(self.names[seat] for seat in old_seats), options=options)

    def recorded_options(self) -> Options:
        """The options that a record lists."""
        players = len(self.names)
        return {
            option.name: self.options[option.name]
            for option in self.definition.options
            if option.records_default or self.options[option.name] != option.default(players)
        }

    def changes(self) -> Options:
        """The options that make this game differ from the usual one."""
        return {option.name: self.options[option.name] for option in self._changed_options()}

    def _changed_options(self) -> list[Option]:
        players = len(self.names)
        return [
            option
            for option in self.definition.options
            if option.matters_with(players) and self.options[option.name] != option.default(players)
        ]


def checked_setup(
    definition: AnyDefinition, players: int | Sequence[str], options: Mapping[str, object]
) -> Setup:
    """A set-up for a number of players or their names. Raises `ValueError` with the cause."""
    if isinstance(players, Integral):  # NumPy's too
        players = int(players)
    if isinstance(players, str) or not isinstance(players, int | Sequence):
        raise ValueError(
            msg("Players must be a number or a list of names, not {given}.", given=quoted(players))
        )
    count = players if isinstance(players, int) else len(players)
    if count not in definition.players:
        raise ValueError(_wrong_number_of_players(definition, count))
    names = map(numbered_name, range(count)) if isinstance(players, int) else players
    return Setup(
        definition, tuple(map(checked_name, names)), resolve(definition.options, count, options)
    )


def _wrong_number_of_players(definition: AnyDefinition, given: int) -> str:
    least, most = definition.players[0], definition.players[-1]
    if least == most:
        return msg_plural(
            "{game} is for {count} player, not {given}.",
            "{game} is for {count} players, not {given}.",
            most,
            game=definition.title,
            given=given,
        )
    return msg_plural(
        "{game} is for {least} to {count} player, not {given}.",
        "{game} is for {least} to {count} players, not {given}.",
        most,
        game=definition.title,
        least=least,
        given=given,
    )


def numbered_name(seat: int) -> str:
    return f"P{seat + 1}"


def checked_name(name: str) -> str:
    """The name with its spacing tidied, if it can be shown safely on one line."""
    if not isinstance(name, str):
        raise ValueError(msg("A name must be text, not {given}.", given=quoted(name)))
    tidy = " ".join(name.replace("\u200b", "").split())  # records drop zero-width spaces
    if not tidy:
        raise ValueError(msg("A name cannot be empty."))
    if len(tidy) > LONGEST_NAME:
        raise ValueError(
            msg_plural(
                "The name {name} is over {count} character long.",
                "The name {name} is over {count} characters long.",
                LONGEST_NAME,
                name=quoted(tidy),
            )
        )
    if not can_be_shown(tidy):
        raise ValueError(
            msg("The name {name} has a character that cannot be shown.", name=quoted(tidy))
        )
    return tidy


def can_be_shown(text: str) -> bool:
    """Whether it has no control characters, nor any that reorder the text around it."""
    return not any(
        unicodedata.category(c) in _UNPRINTABLE or c in _DIRECTION_OVERRIDES for c in text
    )
