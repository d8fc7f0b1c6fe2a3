"""Studies that the first release stored, before Territories had a kernel or today's sage."""

import csv
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from sagetable.lab.errors import RunStopped
from sagetable.lab.studies.study_folder import CSV, PROGRESS, open_study_folder
from sagetable.lab.studies.study_runner import check_can_carry_on, record_of
from tests.lab.run_studies import run_to_end, study_of
from tests.lab.subprocesses import started

SAMPLES = Path(__file__).parents[2] / "samples" / "studies"
OLDER_SAGE = SAMPLES / "older-sage"


def copied(folder, file, path):
    shutil.copytree(folder, path, dirs_exist_ok=True)
    return study_of(file.read_text(encoding="utf-8"))


def test_a_study_begun_on_the_readable_rules_carries_on_there_and_its_new_games_replay(tmp_path):
    sample = SAMPLES / "territories-format-1"
    study = copied(sample, sample.with_suffix(".toml"), tmp_path)
    results, rows = run_to_end(study, tmp_path)
    assert not any("changed" in caution for caution in results.cautions)
    with open_study_folder(tmp_path, study) as folder:
        assert {version for _, version in folder.bot_versions()} == {"0.1.0"}
        assert all(record_of(folder, row["index"]) for row in rows[-3:])


@pytest.mark.parametrize("index", [6, 9])
def test_its_games_without_the_sage_replay_as_the_release_wrote_them(tmp_path, index):
    study = copied(OLDER_SAGE, OLDER_SAGE / "study.toml", tmp_path)
    with open_study_folder(tmp_path, study) as folder:
        assert record_of(folder, index) == (tmp_path / f"game-{index}.txt").read_text("utf-8")


def test_it_says_why_it_cannot_replay_or_carry_on_and_writes_the_games_that_it_has(tmp_path):
    study = copied(OLDER_SAGE, OLDER_SAGE / "study.toml", tmp_path)
    with (
        open_study_folder(tmp_path, study) as folder,
        pytest.raises(RunStopped, match=r"Cannot replay game 12: .* trained again"),
    ):
        record_of(folder, 12)
    with started("sagetable", "study", tmp_path / "study.toml", "--out", tmp_path) as process:
        errors = process.communicate()[1]
    assert process.returncode == 2
    assert "Cannot carry on: this study was played by another sage" in errors
    assert f"The games so far are in {tmp_path / CSV}." in errors
    assert "run the same command" not in errors
    with (tmp_path / CSV).open(newline="", encoding="utf-8") as file:
        assert [row["index"] for row in csv.DictReader(file)] == list(map(str, range(13)))


def test_a_finished_study_of_an_older_sage_gives_its_whole_report(tmp_path):
    study = study_of('game = "territories"\nbots = "sage"\ngames = 2\n[options]\nrounds = 1')
    rows = run_to_end(study, tmp_path)[1]
    with closing(sqlite3.connect(tmp_path / PROGRESS, isolation_level=None)) as database:
        database.execute("""UPDATE parts SET editions = '{"sage": "0.1.0"}'""")
    with open_study_folder(tmp_path, study) as folder:
        check_can_carry_on(folder)
    results, again = run_to_end(study, tmp_path)
    assert again == rows
    assert any("sage" in caution for caution in results.cautions)
