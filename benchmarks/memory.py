"""The peak memory of matches and studies, and again with ten times the games. For Linux.

python benchmarks/memory.py
"""

import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

CASES = (  # command, game, bot, games
    ("match", "stones", "random", 2_000_000),
    ("match", "territories", "adept", 10_000),
    ("study", "stones", "random", 300_000),
    ("study", "territories", "adept", 10_000),
)


def peaks(arguments: list[str]) -> tuple[float, float]:
    """The most resident memory, in MB, of the command's own process and of any one worker."""
    command = [sys.executable, "-m", "sagetable", *arguments, "--workers", "2"]
    seen: dict[int, float] = {}
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        threads = Path(f"/proc/{process.pid}/task")  # each worker is the child of its own thread
        while process.poll() is None:
            with suppress(OSError):  # one of them has just ended
                children = " ".join(each.read_text() for each in threads.glob("*/children"))
                for pid in (process.pid, *map(int, children.split())):
                    status = Path(f"/proc/{pid}/status").read_text()
                    if peak := re.search(r"VmHWM:\s*(\d+)", status):
                        seen[pid] = int(peak[1]) * 1024 / 1e6
            time.sleep(0.05)
    if process.returncode:
        sys.exit(process.returncode)
    return seen.pop(process.pid), max(seen.values())


def measure(command: str, game: str, bot: str, games: int) -> tuple[float, float]:
    if command == "match":
        return peaks([command, game, f"--seats={bot},{bot}", f"--games={games}", "--seed=1"])
    with TemporaryDirectory() as folder:
        file = Path(folder, "study.toml")
        file.write_text(
            f'game = "{game}"\nbots = "{bot}"\nchallengers = []\ngames = {games}\nseed = 1\n'
        )
        return peaks([command, str(file), "--out", folder])


def main() -> None:
    for command, game, bot, _ in CASES:
        measure(command, game, bot, 1)  # so that no measured run compiles
    print("| Command | Game | Bots | Games | Main process, MB | A worker, MB |")
    print("|---|---|---|---|---|---|")
    for command, game, bot, fewer in CASES:
        for games in (fewer, 10 * fewer):
            own, worker = measure(command, game, bot, games)
            print(
                f"| {command} | {game} | {bot} | {games:,} | {own:.0f} | {worker:.0f} |", flush=True
            )


if __name__ == "__main__":
    main()
