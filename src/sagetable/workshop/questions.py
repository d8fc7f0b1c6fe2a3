"""Turns a question from the page into a study file.

Only checked values reach the file, and a bot is one of the built-in levels. So a request cannot
name a module, as a file of the host's own can.
"""

from collections.abc import Sequence
from itertools import product
from math import prod
from typing import Any, NamedTuple

import tomli_w

from sagetable.bots.levels import second_level
from sagetable.core.errors import quoted
from sagetable.core.messages import figures, msg
from sagetable.core.numbers import numbers_in
from sagetable.lab.matches.match import fresh_seed
from sagetable.lab.studies.study import games_for
from sagetable.lab.study_files.loading import read_study
from sagetable.lab.study_files.schema import FORMAT
from sagetable.locales.translator import Translator
from sagetable.service.game_info import check_setup
from sagetable.service.variants import Variant, checked_variant
from sagetable.tables.errors import BadRequest, Forbidden, TooLarge, as_bad_request
from sagetable.workshop.contract import StudyRequest, SweptNumber
from sagetable.workshop.limits import (
    BOT_IS_FOR_HOST,
    MOST_SAGE_GAMES,
    MOST_SWEPT_VARIANTS,
    StudyLimits,
)


class PlannedStudy(NamedTuple):
    title: str
    variants: list[Variant]  # in the order of the file's
    text: str  # of the file
    games: int


def plan_study(request: StudyRequest, limits: StudyLimits, translator: Translator) -> PlannedStudy:
    """Raises a `TableError` with the cause."""
    variant, bot = checked_variant(request["variant"]), request["bot"]
    if bot not in limits.bots:
        raise Forbidden(BOT_IS_FOR_HOST)
    games = games_for(request["margin"] / 100, [variant["players"]])
    variants = [variant]
    if request["question"] == "change":
        variants = _baseline_and(variant, request.get("baseline"), translator)
        title = msg("What does “{name}” change?", name=variant["name"])
        named = [{"name": each["name"], "options": each["options"]} for each in variants]
        # A difference has twice the variance of one share.
        keys: dict[str, Any] = {"games": 2 * games, "variants": named}
    elif request["question"] == "strength":
        title = msg("What is each thing worth in “{name}”?", name=variant["name"])
        keys = {"games": games, "strength": _groups(variant), "options": variant["options"]}
    else:
        title = (
            msg("What value would give “{name}” the right length?")
            if request.get("goal") == "length"
            else msg("What value would make “{name}” fair?")
        ).fill(name=variant["name"])
        keys = {"games": games, **_sweep(variant, request)}
    text = tomli_w.dumps(
        {
            "format": FORMAT,
            "title": translator.text(title),
            "game": variant["game"],
            "players": variant["players"],
            "bots": bot,
            "check": [second_level(bot)],
            "seed": fresh_seed(),
            **keys,
        }
    )
    with as_bad_request():
        total = read_study(text.encode(), ()).games
    if total > (most := min(limits.games, MOST_SAGE_GAMES) if bot == "sage" else limits.games):
        reason = msg(
            "That takes {games} games, and the limit is {most}. Choose a wider margin, or try "
            "fewer values."
        )
        raise TooLarge(reason.fill(games=figures(f"{total:,}"), most=figures(f"{most:,}")))
    return PlannedStudy(title, variants, text, total)


def _baseline_and(variant: Variant, given: Variant | None, translator: Translator) -> list[Variant]:
    game, players = variant["game"], variant["players"]
    name = translator.text(msg("Standard rules"))
    baseline = checked_variant(given or Variant(name=name, game=game, players=players, options={}))
    if (baseline["game"], baseline["players"]) != (game, players):
        raise BadRequest(msg("Two variants must have the same game and players to be compared."))
    if baseline["name"] == variant["name"]:
        return [baseline, {**variant, "name": f"{variant['name']} (2)"}]
    return [baseline, variant]


def _groups(variant: Variant) -> list[str]:
    definition = check_setup(variant["game"], variant["players"], {}).definition
    if definition.handicaps is None:
        raise BadRequest(msg("{game} has nothing that one seat could lack.", game=definition.title))
    return list(definition.handicaps.groups)


def _sweep(variant: Variant, request: StudyRequest) -> dict[str, Any]:
    """The file's keys for a sweep."""
    numbers, goal = request.get("numbers"), request.get("goal")
    if not numbers or not goal:
        raise BadRequest(msg("A sweep needs a goal, and one or two numbers to try."))
    if goal == "length" and not request.get("target", 0) > 0:
        raise BadRequest(msg("Give the length to aim for, as a number above 0."))
    if (count := prod(len(each["values"]) for each in numbers)) > MOST_SWEPT_VARIANTS:
        reason = msg("That makes {variants} combinations, and the limit is {most}.")
        raise TooLarge(reason.fill(variants=count, most=MOST_SWEPT_VARIANTS))
    setup = check_setup(variant["game"], variant["players"], variant["options"])
    known = numbers_in(setup.definition.options, variant["players"], setup.options)
    values = {each.key: each.value for each in known}
    swept = _checked_numbers(numbers, list(values))
    # The counts that share an option with a swept one are written out beside it.
    names = {key.partition(".")[0] for key in swept}
    fixed = {name: value for name, value in variant["options"].items() if name not in names}
    for key in values.keys() - swept.keys():
        if "." in key and key.partition(".")[0] in names & variant["options"].keys():
            fixed[key] = values[key]
    for chosen in product(*swept.values()):
        options = _nested({**fixed, **dict(zip(swept, chosen, strict=True))})
        check_setup(variant["game"], variant["players"], options)
    target = {"target": request["target"]} if goal == "length" else {}
    options = _nested(dict(sorted(fixed.items())))
    return {"goal": goal, **target, "options": options, "compare": _nested(swept)}


def _checked_numbers(numbers: Sequence[SweptNumber], keys: Sequence[str]) -> dict[str, list[int]]:
    swept = {each["key"]: sorted(set(each["values"])) for each in numbers}
    for key in swept.keys() - keys:
        raise BadRequest(msg("There is no number {name} to try.", name=quoted(key)))
    if len(swept) < len(numbers):
        raise BadRequest(msg("Choose two different numbers."))
    if any(len(values) < 2 for values in swept.values()):
        raise BadRequest(msg("Give at least two values for each number."))
    return swept


def _nested(values: dict[str, Any]) -> dict[str, Any]:
    """
    >>> _nested({"range": 250, "deck.swap": 0, "deck.block": 6})
    {'range': 250, 'deck': {'swap': 0, 'block': 6}}
    """
    nested: dict[str, Any] = {}
    for key, value in values.items():
        name, dot, part = key.partition(".")
        nested[name] = {**nested.get(name, {}), part: value} if dot else value
    return nested
