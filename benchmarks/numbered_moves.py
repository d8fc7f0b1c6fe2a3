"""How many of the Territories moves that `adept` makes have a number, in each version.

python benchmarks/numbered_moves.py --games 20

A move counts if a legal number plays the very same path.
"""

import argparse
from collections import Counter
from collections.abc import Mapping

import sagetable
from sagetable.rl.environment_spec import checked_spec

VERSIONS = (1, 2)
_LENGTHS = {"range": 200, "close_range": 100, "move": 100, "double_move": 100, "gust": 50}
HOUSE_RULES: dict[str, Mapping[str, object]] = {
    "usual": {},
    "half the lengths": {name: usual // 2 for name, usual in _LENGTHS.items()},
    "double the lengths": {name: usual * 2 for name, usual in _LENGTHS.items()},
    "small table, with props": {
        "side": 561,
        "props": "280/280/40+330/330/25",
        "without": "p2.fire+p1.wind-skill",
    },
}


def count_moves(players: int, options: Mapping[str, object], games: int) -> Counter[object]:
    """The count of `"moves"`, and of those that each version has."""
    encodings = [checked_spec("territories", players, options, each).encoding for each in VERSIONS]
    counts: Counter[object] = Counter()
    for seed in range(games):
        game = sagetable.new_game("territories", players, seed, **options)
        adept = sagetable.new_bot("adept", seed=seed)
        while not game.is_over:
            view = game.view(game.to_act[0])
            action = adept.choose(view)
            if str(action).startswith("move "):
                counts["moves"] += 1
                for each in encodings:
                    counts[each.version] += any(
                        each.action(view, number) == action for number in each.legal(view)
                    )
            game.play(game.to_act[0], action)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each row")
    games = parser.parse_args().games
    for name, options in HOUSE_RULES.items():
        for players in (2, 3, 4):
            counts = count_moves(players, options, games)
            shares = (f"version {each} {counts[each] / counts['moves']:6.1%}" for each in VERSIONS)
            print(f"{name:<25}{players} players{counts['moves']:6} moves", *shares, sep="   ")


if __name__ == "__main__":
    main()
