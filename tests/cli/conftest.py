import os
import subprocess
import sys

import pytest


@pytest.fixture
def environment(tmp_path):
    """Keeps the user's own data folder and terminal settings out of the test."""
    inherited = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "FORCE_COLOR")}
    return {**inherited, "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}


@pytest.fixture
def sagetable_command(tmp_path, environment):
    def run(*arguments, typed="", **variables):
        return subprocess.run(
            [sys.executable, "-m", "sagetable", *map(str, arguments)],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env={**environment, **variables},
            timeout=120,
        )

    return run
