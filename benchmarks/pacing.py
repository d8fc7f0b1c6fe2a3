"""How games of Territories between adept bots unfold.

python benchmarks/pacing.py --players 3 --games 200
"""

import argparse
import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from strength import FIRST_SEED

import sagetable
from sagetable.records.reading import read_record

KNOCKOUTS = ("hit", "double-hit", "burn", "counter", "heavy-hit", "lightning")


def count_events(players: int, index: int) -> Counter[str]:
    """How many steps of one game had each kind of event."""
    game = sagetable.new_game("territories", players, seed=FIRST_SEED + index)
    bot = sagetable.new_bot("adept", seed=index)
    while not game.is_over:
        seat = game.to_act[0]
        game.play(seat, bot.choose(game.view(seat)))
    counts: Counter[str] = Counter()
    for moment in read_record(game.record()).game.history():
        counts.update(event.kind for event in moment.events)
        doublers = {each.facts["piece"] for each in moment.events if each.kind == "double-hit"}
        counts["double-attack"] += len(doublers)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=200)
    given = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(partial(count_events, given.players), range(given.games)))
    total = sum(games, Counter[str]())
    landed = total["hit"] + total["double-attack"]
    strikes = landed + total["blocked"] + total["lapse"]
    print(
        f"median rounds {statistics.median(game['round'] for game in games):g}; "
        f"ended by the deck {total['deck-empty'] / len(games):.0%}, "
        f"by the last round {total['last-round'] / len(games):.0%}; "
        f"knockouts a game {sum(total[kind] for kind in KNOCKOUTS) / len(games):.1f}; "
        f"strikes landed {landed / strikes:.0%}, failed {total['blocked'] / strikes:.0%}, "
        f"lapsed {total['lapse'] / strikes:.0%}"
    )


if __name__ == "__main__":
    main()
