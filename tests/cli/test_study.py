import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import sagetable
from tests.lab.run_studies import rows_in, run_to_end, study_of
from tests.lab.subprocesses import (
    USER_BOTS,
    dask_cluster,
    held_at,
    started,
    wait_until,
)

TEXT = 'game = "stones"\ngames = 60\nseed = 1\nbots = "random"\nchallengers = "user_bots:Gated"'
COMMAND = ("study", "kit/study.toml", "--out", "out")


@pytest.fixture(autouse=True)
def kit(tmp_path):
    """The study's bots are found beside it, and not only in the current folder."""
    (folder := tmp_path / "kit").mkdir()
    shutil.copy(USER_BOTS, folder)
    (folder / "study.toml").write_text(TEXT)
    return folder


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    """The rows from one process, with no stop."""
    return run_to_end(study_of(TEXT), tmp_path_factory.mktemp("straight"))[1]


@pytest.fixture
def gate(tmp_path, environment):
    (folder := tmp_path / "gate").mkdir()
    environment["GATE"] = str(folder)
    return folder


def test_a_study_resumes_after_ctrl_c_and_a_kill(
    sagetable_command, tmp_path, environment, gate, expected
):
    for ending, workers in ((signal.SIGINT, 1), (signal.SIGKILL, 2)):
        with started(
            "sagetable", *COMMAND, "--workers", workers, cwd=tmp_path, env=environment
        ) as run:
            held = wait_until(lambda: held_at(gate))
            os.killpg(run.pid, ending)
            complaint = run.communicate()[1]
        if ending == signal.SIGINT:
            assert run.returncode == 130
            assert complaint.endswith("run the same command to carry on.\n")
        (gate / str(held[0])).unlink()
    shutil.rmtree(gate)
    result = sagetable_command(*COMMAND, "--workers", 2, "--json")
    assert result.stderr.startswith("Carrying on after")
    assert rows_in(tmp_path / "out") == expected
    summary = json.loads(result.stdout)
    assert summary["series"][1]["wins"][0] == sum("Gated" in row["winner_bot"] for row in expected)
    assert "user_bots:Gated" in (tmp_path / "out/report.html").read_text(encoding="utf-8")
    record = sagetable_command(*COMMAND, "--record", 77).stdout
    assert sagetable.load(record).winner == expected[77]["winner"]


def test_a_cluster_that_loses_a_worker_gives_the_same_rows(tmp_path, environment, gate, expected):
    settings = {"cwd": tmp_path, "env": environment}
    with dask_cluster(tmp_path, environment) as (address, scheduler):
        with started("sagetable", *COMMAND, "--cluster", address, **settings) as run:
            os.kill(wait_until(lambda: held_at(gate))[0], signal.SIGKILL)
            gate.rename(tmp_path / "open")
            assert run.communicate()[1] == ""
        assert rows_in(tmp_path / "out") == expected

        match = ("match", "stones", "--seats", "random,random", "--games", 60, "--seed", 1)
        with started("sagetable", *match, "--json", "--cluster", address, **settings) as run:
            by_seat = json.loads(run.communicate()[0])["wins_by_seat"]
        assert by_seat[1] == sum(row["winner"] for row in expected[:60])

        gate.mkdir()
        environment["DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT"] = "2s"
        with started("sagetable", *COMMAND[:-1], "lost", "--cluster", address, **settings) as run:
            wait_until(lambda: held_at(gate))
            scheduler.kill()
            complaint = run.communicate()[1]
        assert run.returncode == 2
        assert complaint.startswith(f"Error: The Dask scheduler at {address} has gone.")
        assert "Traceback" not in complaint
    assert "Not loopback" not in (tmp_path / "dask.log").read_text()


def test_a_failing_bot_is_reported_with_its_record(sagetable_command, kit):
    (kit / "study.toml").write_text(TEXT.replace("Gated", "cheat"))
    result = sagetable_command(*COMMAND)
    assert result.returncode == 2
    assert "In game 60 of seed 1, user_bots:cheat played '3a'" in result.stderr
    game = sagetable.load(Path(result.stderr.split(" is in ")[1].strip()).read_text())
    with pytest.raises(sagetable.IllegalAction):
        game.play(game.to_act[0], "3a")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("- --out out", "Standard input: There is no key 'gaems'. Did you mean games?"),
        ("missing.toml --out out", "missing.toml: No such file"),
        ("kit/study.toml --out out --record 3", "There is no study in out"),
        ("kit/study.toml --out kit/study.toml", "Cannot use kit/study.toml as a folder"),
    ],
)
def test_bad_input_gets_one_message_before_any_game(sagetable_command, tmp_path, arguments, cause):
    result = sagetable_command("study", *arguments.split(), typed="gaems = 3")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("arguments", "extra"),
    [
        ("study kit/study.toml --out kept", None),
        ("match stones --seats random,random --cluster 127.0.0.1:1", "cluster"),
        ("match stones --seats random,random --games 5", None),
    ],
)
def test_without_the_extras(tmp_path, environment, arguments, extra):
    hidden = "dict.fromkeys(['pyarrow', 'distributed'])"
    script = f"import sys; sys.modules.update({hidden}); import sagetable.cli.main as m; m.main()"
    command = [sys.executable, "-c", script, *arguments.split()]
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert result.returncode == (2 if extra else 0)
    assert not extra or f"[{extra}]" in result.stderr
    if "study" in arguments:
        written = {path.name for path in (tmp_path / "kept").iterdir()}
        assert written == {"games.csv", "progress.sqlite3", "report.html"}
        assert "With the lab extra" in result.stdout


def test_the_json_ranks_what_each_thing_is_worth(sagetable_command):
    text = 'game = "territories"\ngames = 300\nseed = 1\nstrength = ["elements", "cards"]'
    summary = json.loads(
        sagetable_command("study", "-", "--out", "out", "--json", typed=text).stdout
    )
    ranking = {each["name"]: each for each in summary["strength"]}
    assert len(ranking) == 13
    assert summary["strength"][0]["name"] == "revive"
    assert [each["effect"] for each in ranking.values()] == sorted(
        (each["effect"] for each in ranking.values()), reverse=True
    )
    fire = next(each for each in summary["series"] if each["denied"] == "fire")
    low, high = ranking["fire"]["interval"]
    assert 0 < low < ranking["fire"]["effect"] == pytest.approx(0.5 - fire["wins"][0] / 300)
    assert ranking["fire"]["effect"] < high
    assert summary["checks"][0].startswith("To novice, the Revive card is worth")
