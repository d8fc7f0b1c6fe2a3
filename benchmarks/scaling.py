"""How much faster a long study runs with two workers than with one. It needs a quiet machine.

python benchmarks/scaling.py
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

TARGET = 1.7


def run_study(folder: Path, game: str, games: int, workers: int) -> tuple[float, bytes]:
    """The seconds that the whole command takes, its start and its report included; and the rows."""
    file, out = folder / "study.toml", folder / f"{games}-by-{workers}"
    file.write_text(f'game = "{game}"\nplayers = 3\nchallengers = []\ngames = {games}\nseed = 1\n')
    command = ["sagetable", "study", file, "--out", out, "--workers", str(workers)]
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", *command], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start, (out / "games.csv").read_bytes()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="territories")
    parser.add_argument("--games", type=int, default=100_000)
    given = parser.parse_args()
    with TemporaryDirectory() as name:
        run_study(Path(name), given.game, 1, workers=1)  # so that neither run compiles
        alone, rows = run_study(Path(name), given.game, given.games, workers=1)
        paired, paired_rows = run_study(Path(name), given.game, given.games, workers=2)
    if rows != paired_rows:
        sys.exit("The two runs gave different rows.")
    print(
        f"{given.games:,} games of {given.game}, with the same rows: {alone:.1f} s with one "
        f"worker, and {paired:.1f} s with two. That is {alone / paired:.2f} times as fast; "
        f"the target is {TARGET}."
    )


if __name__ == "__main__":
    main()
