"""The whole numbers among a game's house rules, which a sweep can vary one by one."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from sagetable.core.messages import msg
from sagetable.core.options import Number, Option, Options


class RuleNumber(NamedTuple):
    key: str  # an option's name or, for a count within it, such as `deck.attack`
    label: str
    value: int
    least: int
    most: int


def numbers_in(declared: Sequence[Option], players: int, options: Options) -> Iterator[RuleNumber]:
    for option in (each for each in declared if each.matters_with(players)):
        field: Mapping[str, Any] = option.form_field()
        value = options[option.name]
        if isinstance(option, Number):
            least = field.get("min_by_players", {}).get(str(players), option.least)
            yield RuleNumber(option.name, option.label, int(value), least, option.most)
        for card in field.get("cards", ()):
            key, label = f"{option.name}.{card['name']}", msg("{card} cards", card=card["label"])
            yield RuleNumber(key, label, option.parts(value)[card["name"]], 0, field["max"])
