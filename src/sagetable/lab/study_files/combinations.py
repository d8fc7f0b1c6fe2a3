"""Expands a study file's `[options]`, `[[variants]]` and `[compare]` into each combination."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import prod
from typing import Any

from sagetable.core.errors import quoted
from sagetable.core.messages import listed, msg, msg_plural, with_commas
from sagetable.core.numbers import numbers_in
from sagetable.core.options import Option, Options, written
from sagetable.core.protocol import AnyDefinition
from sagetable.lab.errors import suggestion
from sagetable.lab.matches.bot_loading import checked_bot_name
from sagetable.lab.studies.study import BOTS, VARIANTS, StudyVariant, choice_phrase
from sagetable.lab.study_files.schema import StudyFile, validate_bot_names
from sagetable.lab.study_files.toml_text import at_key

MAX_VARIANTS = 100
_DEFAULT_BOT = "adept"


def read_variants(
    file: StudyFile, definition: AnyDefinition, counts: list[int], folders: tuple[str, ...]
) -> list[StudyVariant]:
    """A variant for each player count in `counts` and each combination of the compared values."""
    declared = {option.name: option for option in definition.options}
    fixed = dict(_flattened(file.options, "options", declared))
    compared = dict(_flattened(file.compare, "compare", declared))
    named = {
        each.name: dict(_flattened(each.options, VARIANTS, declared)) for each in file.variants
    }
    if named:
        compared = {VARIANTS: list(named), **compared}
    elsewhere = [*fixed, *(key for each in named.values() for key in each)]
    _check_compared(compared, [*elsewhere, *([BOTS] if file.bots else [])], len(counts))
    variants: list[StudyVariant] = []
    for players in counts:
        keys = [key for key in compared if _matters(key, declared, players, counts)]
        for values in product(*(compared[key] for key in keys)):
            chosen = dict(zip(keys, values, strict=True))
            with at_key(f"compare.{BOTS}" if BOTS in chosen else BOTS):
                names = _bots(chosen.get(BOTS, file.bots or _DEFAULT_BOT), players, folders)
            labels = {BOTS: "+".join(names), VARIANTS: chosen.get(VARIANTS, "")}
            choices = {key: labels.get(key) or _value_label(value) for key, value in chosen.items()}
            own = named.get(labels[VARIANTS], {})
            # A variant's own deck replaces the common one, and is not mixed with it.
            common = {k: v for k, v in fixed.items() if _option_of(k) not in map(_option_of, own)}
            sources = {"options": common, VARIANTS: own, "compare": chosen}
            options = _options(declared, players, sources)
            numbers = numbers_in(definition.options, players, options) if file.goal else ()
            words = {each.key: each.label for each in numbers}
            label, phrase = _names(choices, players if len(counts) > 1 or not choices else 0, words)
            bots = (*names, *[names[-1]] * (players - len(names)))
            variant = StudyVariant(label, choices, options, bots, phrase)
            for other in variants:
                is_same = (other.options, other.bots) == (variant.options, variant.bots)
                if is_same and other.choices.get(VARIANTS) == choices.get(VARIANTS):
                    raise ValueError(f"compare: {other.label} and {label} are the same variant.")
            variants.append(variant)
    return variants


def _names(choices: Mapping[str, str], players: int, rules: Mapping[str, str]) -> tuple[str, str]:
    """A variant's label, and its phrase, which names the keys that are in `rules` in words."""
    count = [msg_plural("{count} player", "{count} players", players)] if players else []
    words = [value if key == VARIANTS else f"{key}={value}" for key, value in choices.items()]
    phrases = [
        msg("“{rule}” at {value}", rule=rules[key], value=value)
        if key in rules
        else choice_phrase(key, value)
        for key, value in choices.items()
    ]
    return with_commas([*count, *words]), listed([*count, *phrases], "and")


def _flattened(
    values: Mapping[str, Any], table: str, declared: Mapping[str, Option]
) -> Iterator[tuple[str, Any]]:
    """Each key with its value. A card's count has a key of its own, like `deck.attack`."""
    names = [*declared, *([BOTS] if table == "compare" else [])]
    for name, value in values.items():
        if name not in names:
            raise ValueError(
                f"{table}: There is no option {quoted(name)}. {suggestion(name, names)}"
            )
        field: Mapping[str, Any] = declared[name].form_field() if name in declared else {}
        if not (isinstance(value, dict) and "cards" in field):
            yield name, value
            continue
        cards = [card["name"] for card in field["cards"]]
        for card, count in value.items():
            if card not in cards:
                hint = suggestion(card, cards)
                raise ValueError(f"{table}.{name}: There is no card {quoted(card)}. {hint}")
            yield f"{name}.{card}", count


def _check_compared(compared: Mapping[str, Any], fixed: Sequence[str], player_counts: int) -> None:
    """Check that each key lists values and is not also fixed, and limit the variants."""
    for key, values in compared.items():
        with at_key(f"compare.{key}"):
            if not isinstance(values, list) or not values:
                raise ValueError("List the values to compare in square brackets, like [1, 2].")
            for other in fixed:
                if other == key or other == _option_of(key) or key == _option_of(other):
                    raise ValueError(f"{other} is set elsewhere in the file too. Keep one of them.")
    if (count := player_counts * prod(map(len, compared.values()))) > MAX_VARIANTS:
        raise ValueError(f"compare: This makes {count:,} variants, and {MAX_VARIANTS} is the most.")


def _option_of(key: str) -> str:
    """The option that a key belongs to: `deck` for `deck.attack`."""
    return key.partition(".")[0]


def _matters(key: str, declared: Mapping[str, Option], players: int, counts: list[int]) -> bool:
    """Whether the key has an effect with this many players. Raises if it has none in the study."""
    option = declared.get(_option_of(key))
    if option and not any(map(option.matters_with, counts)):
        raise ValueError(f"compare.{key}: It matters only with {option.only_with_players} players.")
    return option is None or option.matters_with(players)


def _bots(given: object, players: int, folders: tuple[str, ...]) -> list[str]:
    names = [checked_bot_name(name, folders) for name in validate_bot_names(given)]
    if len(names) > players:
        raise ValueError(f"There are {len(names)} bots for {players} players.")
    return names


def _options(
    declared: Mapping[str, Option], players: int, sources: Mapping[str, Mapping[str, object]]
) -> Options:
    """Every option's checked value in one variant. `sources` has the values given, by table."""
    given = {key: value for source in sources.values() for key, value in source.items()}
    tables = {key: table for table, source in sources.items() for key in source}
    options, places = {}, {}
    for name, option in declared.items():
        keys = [key for key in given if _option_of(key) == name]
        cards = {key.partition(".")[2]: given[key] for key in keys}
        places[name] = ", ".join(f"{tables[key]}.{key}" for key in keys)
        with at_key(places[name]):
            value = given.get(name, cards)
            options[name] = option.read(value, players) if keys else option.default(players)
    for name, option in declared.items():
        with at_key(places[name] or "options"):
            option.check(options, players)
    return options


def _value_label(value: object) -> str:
    """A value as the command line spells it.

    >>> _value_label({"attack": 9, "swap": 0}), _value_label([[300, 300, 40], [200, 400, 25]])
    ('attack:9+swap:0', '300/300/40+200/400/25')
    """
    if isinstance(value, dict):
        return "+".join(f"{written(key)}:{count}" for key, count in value.items())
    if isinstance(value, list):
        parts = ("/".join(map(str, each)) if isinstance(each, list) else each for each in value)
        return "+".join(map(written, parts)) or "none"
    return " ".join(written(value).split())
