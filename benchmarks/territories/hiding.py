"""How often a player who never leaves camp beats adepts, by players and tie-break.

python benchmarks/territories/hiding.py

This is the bot of examples/studies/territories/hider.py, written for the kernel. The study beside
that file asks the same question, but would take hours to answer it as precisely.
"""

import argparse
from itertools import product

from sagetable.core.setup import checked_setup
from sagetable.games.territories.definition import TERRITORIES
from sagetable.games.territories.kernel.policies.action_values import Scoring
from sagetable.games.territories.kernel.policies.simple_levels import adept
from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.kernel.rules.battlefield import within
from sagetable.games.territories.kernel.rules.codes import Code, kind_of, owner_of, two_operands
from sagetable.games.territories.kernel.rules.movement import end_of
from sagetable.games.territories.kernel.rules.state import Game
from sagetable.games.territories.kernel.rules.steps import (
    decide,
    draw_outcome,
    seat_to_act,
    waits_for_chance,
)
from sagetable.games.territories.kernel.to_kernel import opening
from sagetable.jit.decorators import compiled
from sagetable.jit.random_bits import splitmix
from sagetable.jit.records import new_records
from sagetable.jit.subroutines import subroutine
from sagetable.lab.matches.wilson import wilson_interval

CAMP_REACH = 150  # millimetres from the camp's centre


@subroutine
def leaves_camp(game: Game, seat: int, action: Code) -> bool:
    if kind_of(action) == c.DO_EXCHANGE:
        one, other = two_operands(action)
        return seat in (owner_of(one), owner_of(other))
    camp = game.rules.camps[seat]
    return kind_of(action) == c.DO_MOVE and not within(end_of(action), (camp.x, camp.y), CAMP_REACH)


@compiled
def hider_wins(openings, games, scorings, key: int, count: int) -> int:
    """The hider's seat rotates."""
    wins = 0
    for index in range(count):
        games[0] = openings[0]
        game, hider = games[0], index % games[0].rules.players
        game.key = splitmix(key, index)
        while game.winner == c.NONE:
            if waits_for_chance(game):
                draw_outcome(game)
                continue
            action = adept(game, scorings[0], False)
            if seat_to_act(game) == hider and leaves_camp(game, hider, action):
                action = scorings[0].actions.codes[0]  # to wait or decline
            decide(game, action)
        wins += game.winner == hider
    return wins


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12_000)
    games = parser.parse_args().games
    for key, (players, tiebreak) in enumerate(product((2, 3, 4), ("throw", "knockouts"))):
        openings = opening(checked_setup(TERRITORIES, players, {"tiebreak": tiebreak}))
        wins = hider_wins(openings, openings.copy(), new_records(Scoring), key, games)
        low, high = wilson_interval(wins, games)
        print(
            f"{players} players, tiebreak={tiebreak}: {wins / games:.1%} ({low:.1%} to {high:.1%})"
        )


if __name__ == "__main__":
    main()
