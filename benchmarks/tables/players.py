"""What a move costs a guest and a player, beside the version before clubs. Linux only.

git worktree add ../before-clubs 6f474f7
python benchmarks/tables/players.py ../before-clubs
"""

import asyncio
import statistics
import sys
import tempfile
from pathlib import Path

from clients import LiveTable, Process, line_to, python_server
from run import Tally, hang_up

TABLES = 50
ROUNDS = 100  # the sides take turns, so that all meet the same machine
SERVE = ("-m", "sagetable", "serve", "--no-browser", "--port=0")


async def seated(server: Process, as_players: bool) -> list[LiveTable]:
    async def token() -> str:
        return (await line.post("/api/players", {"name": "P"}))["token"] if as_players else ""

    async with line_to(server) as line:
        tables = [
            await LiveTable.create(line, [await token(), await token()]) for _ in range(TABLES)
        ]
    for table in tables:
        await table.connect(server)
    return tables


async def main(earlier_source: Path, folder: str) -> None:
    with (
        python_server(*SERVE, f"--db={folder}/old.db", PYTHONPATH=str(earlier_source)) as old,
        python_server(*SERVE, f"--db={folder}/guests.db") as guests,
        python_server(*SERVE, f"--db={folder}/players.db") as players,
    ):
        servers = {"before clubs": old, "a guest": guests, "a player": players}
        sides = {
            name: (each, await seated(each, each is players), Tally())
            for name, each in servers.items()
        }
        for _ in range(ROUNDS):
            for server, tables, tally in sides.values():
                await tally.add(server, [table.move for table in tables], 1)
        await hang_up([table for _, tables, _ in sides.values() for table in tables])
    base = sides["before clubs"][2]
    for name, (_, _, tally) in sides.items():
        delay = statistics.median(tally.delays) / statistics.median(base.delays)
        print(f"{name}: {tally.delay_summary()}, ratio {delay:.3f}; ", end="")
        print(f"CPU {tally.cpu_ms_each:.2f} ms, ratio {tally.cpu_ms_each / base.cpu_ms_each:.3f}")


if __name__ == "__main__":
    source = Path(sys.argv[1], "src").resolve(strict=True)
    with tempfile.TemporaryDirectory() as name:
        asyncio.run(main(source, name))
