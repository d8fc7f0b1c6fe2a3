"""Connects the parts of The Sage of Territories into the `Definition` that the registry lists."""

from collections.abc import Sequence

from sagetable.core.companion import Entries, Guidance
from sagetable.core.messages import msg
from sagetable.core.options import Options
from sagetable.core.protocol import Definition
from sagetable.games.territories import drawing
from sagetable.games.territories.kit.contents import kit
from sagetable.games.territories.kit.overview import overview
from sagetable.games.territories.lessons.course import LESSONS
from sagetable.games.territories.lessons.figures import figures
from sagetable.games.territories.notation import syntax
from sagetable.games.territories.notation.shorthand import read_shorthand
from sagetable.games.territories.payloads import planning
from sagetable.games.territories.payloads.action_description import describe_action
from sagetable.games.territories.payloads.preview import preview
from sagetable.games.territories.payloads.prompt_details import GLOSSARY, prompt_details
from sagetable.games.territories.payloads.rule_details import rule_details
from sagetable.games.territories.rules import engine
from sagetable.games.territories.rules.model.state import State
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.options.handicaps import HANDICAPS
from sagetable.games.territories.rules.options.house_rules import OPTIONS
from sagetable.games.territories.rules.options.presets import PRESETS
from sagetable.games.territories.text.narration import USUAL_NARRATOR, narrator_for


def _guide(names: Sequence[str], options: Options, entries: Entries, luck: int) -> Guidance:
    from sagetable.games.territories.companion.guide import guide  # here, so no table waits for it

    return guide(names, options, entries, luck)


TERRITORIES = Definition[State, TerritoriesView](
    name="territories",
    package=__package__,
    title=msg("The Sage of Territories"),
    blurb=msg("Lead five elemental pieces by ruler and card, and outlast the other clans."),
    version=1,
    players=range(2, 5),
    ending_rule="T25",
    always_ends=True,
    glossary=GLOSSARY,
    options=OPTIONS,
    presets=PRESETS,
    rules=engine,
    notation=syntax,
    narrator=USUAL_NARRATOR,
    narrator_for=narrator_for,
    drawing=drawing,
    kit=kit,
    overview=overview,
    companion=_guide,
    handicaps=HANDICAPS,
    planning=planning,
    bot_ratings={"random": 900, "novice": 1150, "adept": 1500, "sage": 1790},
    lessons=LESSONS,
    figures=figures,
    prompt_details=prompt_details,
    rule_details=rule_details,
    describe_action=describe_action,
    preview=preview,
    read_shorthand=read_shorthand,
)
