"""How games of Territories between bots of one level unfold, and how long the bots think.

python benchmarks/pacing.py --players 3 --games 200
"""

import argparse
import math
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import sagetable
from sagetable.bots.levels import TableBot
from sagetable.records.reading import read_record

FIRST_SEED = 1_000_000  # the bots were tuned on seeds below this
KNOCKOUTS = ("hit", "double-hit", "burn", "counter", "heavy-hit", "lightning")


def count_events(players: int, level: str, index: int) -> Counter[str]:
    """How many steps of one game had each kind of event; and its microseconds of thought."""
    game = sagetable.new_game("territories", players, seed=FIRST_SEED + index)
    bot = TableBot(level, seed=index)
    thoughts = []
    while not game.is_over:
        seat, began = game.to_act[0], time.thread_time_ns()
        action = bot.choose(game.view(seat))
        thoughts.append((time.thread_time_ns() - began) // 1000)
        game.play(seat, action)
    counts = Counter(decision=len(thoughts), thought=sum(thoughts), longest=max(thoughts))
    for moment in read_record(game.record()).game.history():
        counts.update(event.kind for event in moment.events)
        doublers = {each.facts["piece"] for each in moment.events if each.kind == "double-hit"}
        counts["double-attack"] += len(doublers)
    counts["game"] = 1
    counts["knockout"] = sum(counts[kind] for kind in KNOCKOUTS)
    counts["landed"] = counts["hit"] + counts["double-attack"]
    counts["strike"] = counts["landed"] + counts["blocked"] + counts["lapse"]
    return counts


def rate(games: list[Counter[str]], of: str, per: str, style: str = ".1%") -> str:
    """One count over another, with a 95% interval that takes games, not events, as independent."""
    whole = sum(game[per] for game in games)
    ratio = sum(game[of] for game in games) / whole
    margin = 1.96 * math.hypot(*(game[of] - ratio * game[per] for game in games)) / whole
    return f"{ratio:{style}} ± {margin:{style}}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--level", default="adept", help="the bot in every seat")
    parser.add_argument("--workers", type=int, help="by default, one a core")
    given = parser.parse_args()
    with ProcessPoolExecutor(given.workers) as pool:
        games = list(
            pool.map(partial(count_events, given.players, given.level), range(given.games))
        )
    print(f"median rounds      {statistics.median(game['round'] for game in games):g}")
    print(f"ended by the deck  {rate(games, 'deck-empty', 'game')}")
    print(f"by the last round  {rate(games, 'last-round', 'game')}")
    print(f"knockouts a game   {rate(games, 'knockout', 'game', '.1f')}")
    print(f"strikes landed     {rate(games, 'landed', 'strike')}")
    print(f"failed             {rate(games, 'blocked', 'strike')}")
    print(f"lapsed             {rate(games, 'lapse', 'strike')}")
    print(f"µs a decision      {rate(games, 'thought', 'decision', ',.0f')}")
    print(f"the longest        {max(game['longest'] for game in games):,}")


if __name__ == "__main__":
    main()
