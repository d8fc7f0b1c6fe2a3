"""A real PostgreSQL of the tests' own, in a temporary folder and on loopback."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from tests.support.server import spare_port
from tests.support.tables import PATIENCE, eventually


def _programs():
    installed = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    initdb = shutil.which("initdb") or max(installed, default=None)
    assert initdb, "PostgreSQL is missing. ./check installs it."
    return Path(initdb).resolve().parent


class Postgres:
    def __init__(self, folder, durable):
        self.password = secrets.token_hex(12)
        self._folder, self._durable, self._port = folder, durable, spare_port()
        self._process = None
        (folder / "password").write_text(self.password)
        self._run_as = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            for path in (folder, folder / "password"):
                shutil.chown(path, "nobody")
            self._run_as |= {"user": "nobody", "extra_groups": []}
        options = "-D data -U sage --pwfile password -A password -E UTF8 --no-locale --no-sync"
        subprocess.run(
            [_programs() / "initdb", *options.split()],
            check=True,
            stdout=subprocess.DEVNULL,
            **self._run_as,
        )

    def url(self, name):
        return f"postgresql://sage:{self.password}@127.0.0.1:{self._port}/{name}"

    def new_database(self):
        name = f"test_{secrets.token_hex(6)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self._port,
            "unix_socket_directories": "",
            "fsync": "on" if self._durable else "off",
            "shared_buffers": "32MB",
        }
        arguments = [f"--{name}={value}" for name, value in settings.items()]
        with (self._folder / "log").open("a") as log:
            self._process = subprocess.Popen(
                [_programs() / "postgres", "-D", "data", *arguments], stderr=log, **self._run_as
            )
        eventually(self._answers)

    def crash(self):
        """An immediate shutdown: no checkpoint, so the next start recovers from the log."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait(PATIENCE)

    def _answers(self):
        assert self._process.poll() is None, (self._folder / "log").read_text()
        with suppress(psycopg.OperationalError), psycopg.connect(self.url("postgres")):
            return True
        return False


@contextmanager
def running_postgres(*, durable=False):
    # Not under pytest's folder, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="sagetable-postgres-") as folder:
        postgres = Postgres(Path(folder), durable)
        try:
            postgres.start()
            yield postgres
        finally:
            postgres.crash()
