import json
import shutil
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples/train_territories_agent.py"


def test_the_example_trains_an_agent_that_takes_a_seat_at_another_table(tmp_path):
    shutil.copy(EXAMPLE, tmp_path)

    def run(arguments):
        command = [sys.executable, *arguments.split()]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert "of 1 games against random" in run(f"{EXAMPLE.name} --train 4 --games 1")
    assert any(json.loads((tmp_path / "territories_agent.json").read_text())["pass"])
    seats = f"{EXAMPLE.stem}:Agent,random,random"
    match = f"match territories --seats {seats} --games 1 --workers 1 -o rounds=3 -o move=150"
    assert f"{EXAMPLE.stem}:Agent" in run(f"-m sagetable {match}")
