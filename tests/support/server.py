"""A real `sagetable serve` process on loopback."""

import re
import subprocess
import sys

import httpx2


class Server:
    def __init__(self, db_path, command=(sys.executable, "-m", "sagetable")):
        self.db_path = db_path
        self.command = command
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """Start, on the same port as before if there was one."""
        arguments = ["serve", "--no-browser", "--db", str(self.db_path), "--port", str(self.port)]
        self.process = subprocess.Popen(
            [*self.command, *arguments], stdout=subprocess.PIPE, text=True, cwd=self.db_path.parent
        )
        self.port = int(re.search(r":(\d+)/", self.process.stdout.readline())[1])
        httpx2.get(f"{self.url}/healthz", timeout=60, trust_env=False).raise_for_status()
        return self

    def kill(self):
        self.process.kill()
        self._wait()

    def stop(self):
        self.process.terminate()
        self._wait()

    def _wait(self):
        self.process.wait(30)
        self.process.stdout.close()
