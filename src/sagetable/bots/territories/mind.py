"""The bots of The Sage of Territories, assembled."""

from sagetable.bots.mind import Mind
from sagetable.bots.territories.levels import adept, novice

MIND = Mind(levels={"novice": novice, "adept": adept})
