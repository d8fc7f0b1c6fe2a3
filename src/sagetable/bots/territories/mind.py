"""The bots of The Sage of Territories, assembled."""

from sagetable.bots.mind import Mind
from sagetable.bots.territories import coach
from sagetable.bots.territories.chances import chances
from sagetable.bots.territories.levels import adept, novice
from sagetable.bots.territories.search import sage

MIND = Mind(levels={"novice": novice, "adept": adept, "sage": sage}, chances=chances, coach=coach)
