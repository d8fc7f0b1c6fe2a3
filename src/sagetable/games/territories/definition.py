"""The Sage of Territories, assembled."""

from sagetable.core.protocol import Definition
from sagetable.games.territories import drawing, narration, notation, rules
from sagetable.games.territories.guide import GLOSSARY, guide
from sagetable.games.territories.kit.contents import kit
from sagetable.games.territories.pointing import preview
from sagetable.games.territories.settings import OPTIONS
from sagetable.games.territories.shorthand import interpret
from sagetable.games.territories.sketch import sketch
from sagetable.games.territories.state import State
from sagetable.games.territories.teaching.figures import figures
from sagetable.games.territories.teaching.lessons import LESSONS
from sagetable.games.territories.view import TerritoriesView

TERRITORIES = Definition[State, TerritoriesView](
    name="territories",
    title="The Sage of Territories",
    blurb="Lead five elemental pieces by ruler and card, and outlast the other clans.",
    version=1,
    players=range(2, 5),
    ending_rule="T25",
    always_ends=True,
    glossary=GLOSSARY,
    options=OPTIONS,
    rules=rules,
    notation=notation,
    narrator=narration,
    artist=drawing,
    kit=kit,
    lessons=LESSONS,
    figures=figures,
    guide=guide,
    sketch=sketch,
    preview=preview,
    interpret=interpret,
)
