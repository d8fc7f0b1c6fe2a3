"""The keys with which a study file asks a question of its own: `strength`, `goal` and `check`."""

from collections.abc import Sequence

from sagetable.bots.levels import second_level
from sagetable.core.errors import quoted
from sagetable.core.handicaps import Handicap, goals_of
from sagetable.core.protocol import AnyDefinition
from sagetable.lab.errors import suggestion
from sagetable.lab.matches.bot_loading import checked_bot_name
from sagetable.lab.studies.study import Goal, StudyVariant
from sagetable.lab.study_files.schema import StudyFile


def read_goal(
    file: StudyFile, definition: AnyDefinition, variants: Sequence[StudyVariant]
) -> Goal | None:
    name = file.goal and file.goal.strip().lower()
    if name is not None and name not in (goals := goals_of(definition.handicaps)):
        raise ValueError(f"goal: There is no goal {quoted(name)}. {suggestion(name, goals)}")
    if (name == "length") != (file.target is not None):
        raise ValueError('goal = "length" and target go together: target is the length to aim for.')
    if name is not None and len(variants) < 2:
        raise ValueError("goal: List the values to choose among under [compare].")
    return None if name is None else Goal(name, file.target or 0)


def read_handicaps(
    file: StudyFile, definition: AnyDefinition, variants: Sequence[StudyVariant], goal: Goal | None
) -> dict[str, list[Handicap]]:
    """What to deny to one seat, by the variant's label."""
    handicaps, groups = definition.handicaps, {each.strip().lower() for each in file.strength or ()}
    if handicaps is None:
        if groups:
            raise ValueError(f"strength: {definition.title} has nothing that one seat could lack.")
        return {}
    for group in sorted(groups - handicaps.groups.keys()):
        hint = suggestion(group, handicaps.groups)
        raise ValueError(f"strength: There is nothing called {quoted(group)}. {hint}")
    key = "strength" if groups else "goal"
    groups |= {goal.name} & handicaps.groups.keys() if goal else set()
    found = {}
    for variant in variants if groups else ():
        if len(set(variant.bots)) > 1:
            raise ValueError(f"{key}: This needs the same bot in every seat.")
        offered = handicaps.offered(variant.players, variant.options)
        found[variant.label] = [each for each in offered if each.group in groups]
        if not found[variant.label]:
            raise ValueError(f"{key}: With {variant.label}, there is nothing left to take away.")
    return found


def read_checks(
    file: StudyFile, variants: Sequence[StudyVariant], folders: tuple[str, ...]
) -> tuple[str, ...]:
    """A file that asks no such question gets no check, so that its rows stay as they were."""
    bots = {bot for variant in variants for bot in variant.bots}
    if file.check is None:
        has_question = file.strength or file.goal or file.variants
        return (second_level(*bots),) if has_question and len(bots) == 1 else ()
    checks = tuple(dict.fromkeys(checked_bot_name(name, folders) for name in file.check))
    if checks and len(bots) > 1:
        raise ValueError("This needs the same bot in every seat of every variant.")
    if bots & set(checks):
        raise ValueError(f"{bots.pop()} plays the study itself. Name another bot.")
    return checks
