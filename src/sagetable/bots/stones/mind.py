from sagetable.bots.mind import Mind
from sagetable.bots.stones.tactics import adept, novice

MIND = Mind(levels={"novice": novice, "adept": adept})
