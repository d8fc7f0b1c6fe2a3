"""Server processes on loopback, and clients light enough that the server is what is measured."""

import asyncio
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from websockets.asyncio.client import connect


@dataclass
class Process:
    pid: int
    port: int

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) * 1024 / 1e6


@contextmanager
def python_server(*arguments: str, **variables: str) -> Iterator[Process]:
    command, environment = [sys.executable, *arguments], os.environ | variables
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as child:
        assert child.stdout is not None
        try:
            yield Process(child.pid, int(re.findall(r":(\d+)/", child.stdout.readline())[0]))
        finally:
            child.terminate()


@dataclass
class Line:
    """One kept-alive HTTP connection."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    async def post(self, path: str, body: object, token: str = "") -> Any:
        data = json.dumps(body)
        self.writer.write(
            f"POST {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n{data}".encode()
        )
        head = await self.reader.readuntil(b"\r\n\r\n")
        answer = await self.reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        if not head.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{path}: {head.splitlines()[0]!r} {answer!r}")
        return json.loads(answer)


@asynccontextmanager
async def line_to(server: Process) -> AsyncIterator[Line]:
    line = Line(*await asyncio.open_connection("127.0.0.1", server.port))
    try:
        yield line
    finally:
        line.writer.close()


@dataclass
class LiveTable:
    """Two people, each on a socket as the page has it, in a game too long to finish."""

    path: str
    tokens: list[str]
    inboxes: list[asyncio.Queue[tuple[float, Any]]] = field(default_factory=list)
    readers: list[asyncio.Task[None]] = field(default_factory=list)
    prompt: Any = None

    @classmethod
    async def create(cls, line: Line, players: Sequence[str] = ("", "")) -> "LiveTable":
        """`players` are the tokens of two players, who then play by those."""
        options = {"stones": 20, "rows": 4}
        made = await line.post(
            "/api/tables",
            {"game": "stones", "seats": ["me", "open"], "options": options},
            players[0],
        )
        path = f"/api/tables/{made['id']}"
        joined = await line.post(f"{path}/join", {"name": "Guest"}, players[1])
        return cls(path, [players[0] or made["token"], players[1] or joined["token"]])

    async def connect(self, server: Process) -> None:
        for token in self.tokens:
            self.inboxes.append(asyncio.Queue())
            self.readers.append(asyncio.create_task(self._read(server, token, self.inboxes[-1])))
        await self._hear_both()

    async def move(self, line: Line) -> float:
        """Play, and give the seconds until the other player's socket had it."""
        seat, answer = self.prompt["seat"], self.prompt["actions"][0]
        body, sent = {"prompt": self.prompt["id"], "action": answer}, time.perf_counter()
        await line.post(f"{self.path}/actions", body, self.tokens[seat])
        return (await self._hear_both())[1 - seat] - sent

    async def _hear_both(self) -> list[float]:
        heard = [await inbox.get() for inbox in self.inboxes]
        [self.prompt] = (prompt for _, message in heard for prompt in message["prompts"])
        return [arrived for arrived, _ in heard]

    async def _read(
        self, server: Process, token: str, inbox: asyncio.Queue[tuple[float, Any]]
    ) -> None:
        url = f"ws://127.0.0.1:{server.port}{self.path}/live?presence=1"
        headers = {"Authorization": f"Bearer {token}"}
        async with connect(
            url, additional_headers=headers, proxy=None, ping_interval=None, open_timeout=60
        ) as socket:
            async for text in socket:
                arrived, message = time.perf_counter(), json.loads(text)
                if "seq" in message:
                    inbox.put_nowait((arrived, message))
