"""How long the workshop's studies take, and what a running one does to a table. Linux only.

python benchmarks/tables/studies.py
"""

import asyncio
import json
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from clients import LiveTable, Process, line_to
from run import hang_up, live_tables, table_server

ROUNDS, MOVES, HINTS = 5, 200, 20
PAUSE = 0.02  # between moves, so that the server must wake for each, as it does with people
VARIANT = {"name": "Long reach", "game": "territories", "players": 2, "options": {"range": 300}}
BROWSER = secrets.token_hex(16)
SAGETABLE = (sys.executable, "-m", "sagetable")


def ask(server: Process, method: str, path: str, body: object = None, token: str = "") -> Any:
    connection = HTTPConnection("127.0.0.1", server.port)
    headers = {"Sagetable-Browser": BROWSER, "Content-Type": "application/json"}
    headers["Authorization"] = f"Bearer {token}"
    connection.request(method, path, body and json.dumps(body), headers)
    answer = connection.getresponse()
    text = answer.read()
    assert answer.status < 300, text
    return json.loads(text or "null")


def start_study(server: Process, question: str, margin: int) -> str:
    body = {"key": secrets.token_hex(8), "variant": VARIANT, "bot": "adept"}
    made = ask(server, "POST", "/page/studies", {**body, "question": question, "margin": margin})
    return f"/page/studies/{made['id']}"


def time_study(server: Process, question: str, margin: int) -> None:
    """From Run to the verdict, beside a bare match of as many games."""
    began, path = time.perf_counter(), start_study(server, question, margin)
    while (study := ask(server, "GET", path))["state"] == "running":
        time.sleep(0.25)
    assert study["state"] == "done", study["reason"]
    seconds, began = time.perf_counter() - began, time.perf_counter()
    match = "match", "territories", "--seats=adept,adept", f"--games={study['games']}"
    subprocess.run([*SAGETABLE, *match, "-o", "range=300"], check=True, capture_output=True)
    bare = time.perf_counter() - began
    print(f"{question}, ±{margin}: {study['games']:,} games in {seconds:.1f} s, ", end="")
    print(f"{seconds / bare:.2f} times a match's {bare:.1f} s")


@asynccontextmanager
async def workshop_study(server: Process) -> AsyncIterator[None]:
    path = start_study(server, "strength", 1)
    while (before := ask(server, "GET", path))["seconds_left"] is None:
        await asyncio.sleep(0.5)
    yield
    after = ask(server, "GET", path)
    assert after["step"] == "playing"
    assert after["played"] > before["played"]
    ask(server, "DELETE", path)


@asynccontextmanager
async def command_study(folder: Path) -> AsyncIterator[None]:
    """The same work at the usual priority, to show that the measurement can see a slowdown."""
    (file := folder / "study.toml").write_text('game = "territories"\ngames = 10_000_000')
    command = [*SAGETABLE, "study", str(file), "--out", str(folder / secrets.token_hex(4))]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as study:
        await asyncio.sleep(7)
        yield
        assert study.poll() is None
        study.terminate()


async def delays(server: Process, tables: list[LiveTable]) -> tuple[list[float], list[float]]:
    """Of moves to the other player's socket, and of hints, which are a sage's thinking."""
    moves, hints = [], []
    async with line_to(server) as line:
        for number in range(MOVES):
            moves.append(await tables[number % len(tables)].move(line))
            await asyncio.sleep(PAUSE)
        for _ in range(HINTS):
            made = await line.post("/api/tables", {"game": "stones", "seats": ["me", "me"]})
            (prompt,) = ask(server, "GET", f"/api/tables/{made['id']}", None, made["token"])[
                "prompts"
            ]
            path, began = f"/page/tables/{made['id']}/advice", time.perf_counter()
            await line.post(path, {"prompt": prompt["id"], "kind": "hint"}, made["token"])
            hints.append(time.perf_counter() - began)
    return moves, hints


async def beside_tables(server: Process, folder: Path) -> None:
    tables = await live_tables(server, 20)
    loads = {
        "no study": nullcontext,
        "the workshop's study": lambda: workshop_study(server),
        "a study at the usual priority": lambda: command_study(folder),
    }
    found: dict[str, tuple[list[float], list[float]]] = {name: ([], []) for name in loads}
    await delays(server, tables)  # to start the workers
    for _ in range(ROUNDS):
        for name, load in loads.items():
            async with load():
                for so_far, more in zip(found[name], await delays(server, tables), strict=True):
                    so_far += more
    for name, (moves, hints) in found.items():
        median, slow = statistics.median(moves), statistics.quantiles(moves, n=100)[98]
        print(
            f"{name}: a move's median {1000 * median:.1f} ms, 99th percentile "
            f"{1000 * slow:.1f} ms; a hint's median {1000 * statistics.median(hints):.0f} ms"
        )
    await hang_up(tables)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, table_server(f"{folder}/tables.db") as server:
        print("Once, to compile:", end=" ")
        time_study(server, "change", 5)
        time_study(server, "change", 1)
        time_study(server, "strength", 2)
        asyncio.run(beside_tables(server, Path(folder)))


if __name__ == "__main__":
    main()
