"""The house rules that the training games are played under."""

from collections.abc import Sequence
from random import Random

from sagetable.core.setup import Setup, checked_setup
from sagetable.games.territories.definition import TERRITORIES
from sagetable.games.territories.rules.geometry.battlefield import SIDES
from sagetable.games.territories.rules.options.without import REMOVABLES

_SHARE_OF_DEFAULTS = 0.55
_CHANCE_OF_A_CHANGE = 0.15  # for each option, in the other games
_CHANGES: dict[str, Sequence[object]] = {
    "tiebreak": ["throw", "knockouts"],
    "fire": ["dice", "once"],
    "forcing": [False],
    "deck": [40, 40, "attack:12", "attack:4", "block:4+anti-block:4", "revive:8", "swap:0+pause:0"],
    "events": ["pile"],
    "reshuffles": [0, 1, 2, 3, 9],
    "rounds": [6, 12, 18, 30],
    "double_cost": ["pair"],
    "block_doubles": [True],
    "earth": ["strikes"],
    "shock": ["unblocked"],
    "range": [100, 150, 300, 400],
    "close_range": [50, 150, 200],
    "move": [50, 150, 200],
    "double_move": [50, 200],
    "gust": [0, 100],
    "push": [50, 150, 200],
    "hand_size": [2, 3, 5, 6, 8],
    "cards_a_round": [1, 3, 4],
    "event_every": [0, 2, 8],
    "underdogs_every": [0, 2, 3, 10],
}


def random_setup(players: int, random: Random) -> Setup:
    if random.random() < _SHARE_OF_DEFAULTS:
        return checked_setup(TERRITORIES, players, {})
    side = SIDES[players]
    options = {
        name: random.choice(values)
        for name, values in {**_CHANGES, "side": [side // 2, side * 3 // 4, side * 2]}.items()
        if random.random() < _CHANCE_OF_A_CHANGE
    }
    if "side" not in options and random.random() < _CHANCE_OF_A_CHANGE:
        options["props"] = [(side // 2, side // 2, random.randint(20, 80))]
    seats = ["", *(f"p{seat + 1}." for seat in range(players))]
    things = random.sample(list(REMOVABLES), random.choice([0, 0, 1, 2]))
    options["without"] = [random.choice(seats) + thing for thing in things]
    return checked_setup(TERRITORIES, players, options)
