"""Today's Territories sage against the sage of an earlier commit, with each one's thinking time.

python benchmarks/territories/strength.py --games 400

The earlier sage runs in a process of its own, on its own copy of each game. Every seed is played
from both seats.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from shutil import unpack_archive
from tempfile import TemporaryDirectory

import sagetable
from sagetable.bots.levels import Bot, TableBot
from sagetable.lab.matches.wilson import wilson_interval

FIRST_SEED = 3_000_000  # the bots were tuned on other seeds
EARLIER = """
import json, sys, time, sagetable
for line in sys.stdin:
    seed, seat, action = json.loads(line)
    if seed is not None:
        game, bot = sagetable.new_game("territories", 2, seed), sagetable.new_bot("sage", seed)
    elif action is None:
        began = time.process_time()
        action = str(bot.choose(game.view(seat)))
        print(json.dumps([action, time.process_time() - began]), flush=True)
    else:
        game.play(seat, action)
"""


def play(earlier: subprocess.Popen, bot: Bot, seed: int, ours: int, times: list) -> bool:
    """Whether today's sage wins. Each decision's seconds are added to `times[is ours]`."""

    def send(*message: object) -> None:
        print(json.dumps(message), file=earlier.stdin, flush=True)

    game = sagetable.new_game("territories", 2, seed)
    send(seed, None, None)
    while not game.is_over:
        if (seat := game.to_act[0]) == ours:
            began = time.process_time()
            action, seconds = str(bot.choose(game.view(seat))), time.process_time() - began
        else:
            send(None, seat, None)
            action, seconds = json.loads(earlier.stdout.readline())
        times[seat == ours].append(seconds)
        send(None, seat, action)
        game.play(seat, action)
    return game.winner == ours


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--commit", default="99a75ee")
    parser.add_argument("--plain", action="store_true", help="the sage that plays at tables")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    given = parser.parse_args()
    with TemporaryDirectory() as folder:
        archive = Path(folder, "source.tar")
        subprocess.run(["git", "archive", "-o", archive, given.commit, "src"], check=True)
        unpack_archive(archive, folder)
        environment = {**os.environ, "PYTHONPATH": str(Path(folder, "src"))}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, "-c", EARLIER], env=environment, **pipes) as earlier:
            race(earlier, TableBot if given.plain else Bot, given.first_seed, given.games)


def race(earlier: subprocess.Popen, make_bot: type[Bot], first_seed: int, games: int) -> None:
    play(earlier, make_bot("sage", 0), 0, 0, [[], []])  # loading and compiling are not thinking
    wins, times = 0, [[], []]
    for played in range(1, games + 1):
        seed = first_seed + (played - 1) // 2
        wins += play(earlier, make_bot("sage", seed), seed, played % 2, times)
        if played % 50 == 0 or played == games:
            low, high = wilson_interval(wins, played)
            then, now = (f"{sum(t) / len(t) * 1000:.1f} ms, at most {max(t):.2f} s" for t in times)
            print(
                f"{played} games: won {wins / played:.1%} ({low:.1%} to {high:.1%}). "
                f"A decision takes {now}, and took {then}.",
                flush=True,
            )


if __name__ == "__main__":
    main()
