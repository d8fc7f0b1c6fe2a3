"""A server to kill many times. Each life is forked from a process that has done the imports."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from tests.support.server import spare_port


class RespawningServer:
    def __init__(self, location, log):
        port = spare_port()
        self.url = f"http://127.0.0.1:{port}"
        arguments = ["serve", "--no-browser", "--db", location, "--port", str(port)]
        self._parent = subprocess.Popen(
            [sys.executable, "-c", f"import {__name__} as m; m.fork_on_request()", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
            cwd=Path(__file__).parents[2],
        )
        self._pid = None

    def start(self):
        print(file=self._parent.stdin, flush=True)
        self._pid = int(self._parent.stdout.readline())

    def kill(self):
        """Gives the exit code, which shows whether it was still alive to be killed."""
        pid, self._pid = self._pid, None
        os.kill(pid, signal.SIGKILL)
        print(file=self._parent.stdin, flush=True)
        return int(self._parent.stdout.readline())

    def close(self):
        if self._pid:
            self.kill()
        self._parent.communicate()


def fork_on_request():
    import networkx  # noqa: F401

    import sagetable.server.listening
    import sagetable.storage.backends.postgres  # noqa: F401
    from sagetable.cli.main import main

    while os.read(0, 1):
        if not (pid := os.fork()):
            os.dup2(2, 1)
            try:
                main()
            finally:
                os._exit(1)
        print(pid, flush=True)
        # It is reaped only once it has been killed, so its id cannot pass to another process.
        if not os.read(0, 1):
            os.kill(pid, signal.SIGKILL)
        with suppress(BrokenPipeError):
            print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)
