import csv
import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from statistics import mean

import pytest

import sagetable
from sagetable.lab.errors import RunStopped
from sagetable.lab.execution.local import MultiprocessExecutor
from sagetable.lab.studies.study_folder import CSV, PROGRESS, open_study_folder
from sagetable.lab.studies.study_runner import games_left, record_of
from sagetable.lab.study_files.loading import read_study
from tests.lab.run_studies import play_some, run_to_end, study_of

ROOT = Path(__file__).parents[3]
SAMPLES = sorted(ROOT.glob("tests/samples/studies/*.toml"))
TEXT = 'game = "stones"\nplayers = 3\ngames = 40\nseed = 5\n[compare]\nrows = [9, 6]\n'
STUDY = study_of(TEXT)


def change(path, statement):
    with closing(sqlite3.connect(path / PROGRESS, isolation_level=None)) as database:
        database.execute(statement)


def test_a_study_that_is_stopped_again_and_again_ends_with_the_same_rows(tmp_path):
    for _ in range(4):
        play_some(STUDY, tmp_path / "stopped", games=5)
    with open_study_folder(tmp_path / "stopped", STUDY) as folder:
        assert 0 < games_left(folder) < STUDY.games
    rows = run_to_end(STUDY, tmp_path / "stopped")[1]
    assert rows == run_to_end(STUDY, tmp_path / "straight")[1]
    assert [row["index"] for row in rows] == list(range(160))


def test_rows_records_and_summaries_agree(tmp_path):
    results, rows = run_to_end(STUDY, tmp_path)
    with open_study_folder(tmp_path, STUDY) as folder:
        for row in rows[::13]:
            record = record_of(folder, row["index"])
            game = sagetable.load(record)
            assert game.winner == row["winner"]
            assert [name.split()[0].lower() for name in game.names] == row["bots"].split()
            assert row["bots"].split()[game.winner] == row["winner_bot"]
            assert f"rows={row['option_rows']}," in record
    challenged, its_rows = results.summaries[3], rows[120:]
    assert (
        challenged.bot_share("adept").count == Counter(r["winner_bot"] for r in its_rows)["adept"]
    )
    assert challenged.mean("length").value == pytest.approx(sum(r["length"] for r in its_rows) / 40)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda file: file.stem)
def test_a_stored_half_finished_study_resumes(sample, tmp_path):
    shutil.copytree(sample.with_suffix(""), tmp_path, dirs_exist_ok=True)
    stored = json.loads(sample.with_suffix(".json").read_text())
    study = study_of(sample.read_text(encoding="utf-8"))
    results, rows = run_to_end(study, tmp_path)
    assert [row["index"] for row in rows] == list(range(stored["games"]))
    assert results.study.seed == stored["seed"]
    for row, old in zip(rows, stored["rows"], strict=False):
        assert [row[name] for name in stored["columns"]] == old
    manual = (ROOT / "docs/designers/lab.md").read_text(encoding="utf-8")
    families = ("option_", "card_", "event_", "strikes_by_", "knockouts_by_", "standing_")
    families += ("pieces_", "unplayed_", "held_")
    assert [n for n in rows[0] if f"`{n}`" not in manual and not n.startswith(families)] == []


def test_counts_that_an_earlier_release_lacked_are_left_out_and_not_taken_as_zero(tmp_path):
    sample = ROOT / "tests/samples/studies/territories-format-1"
    shutil.copytree(sample, tmp_path, dirs_exist_ok=True)
    study = study_of(sample.with_suffix(".toml").read_text(encoding="utf-8"))
    results, rows = run_to_end(study, tmp_path)
    assert rows[0]["strikes_by_fire"] is None
    assert rows[-1]["strikes_by_fire"] is not None
    for summary in results.summaries:
        theirs = [rows[index] for index in summary.series.indices]
        assert summary.has_mean("standing_fire") == all(r["pieces_fire"] for r in theirs)
        assert summary.mean("length").value == pytest.approx(mean(r["length"] for r in theirs))


def test_the_csv_has_the_same_rows_and_no_cell_that_a_spreadsheet_would_run(tmp_path):
    text = 'title = "=1+1"\ngame = "territories"\ngames = 2\nbots = "user_bots:first"\n'
    study = study_of(f'{text}[options]\nrounds = 1\n[compare]\nprops = [" 300/300/40", ""]')
    rows = run_to_end(study, tmp_path)[1]
    with (tmp_path / CSV).open(newline="", encoding="utf-8") as file:
        read = list(csv.DictReader(file))
    spelled = {"None": "", "True": "true", "False": "false"}
    assert read == [{k: spelled.get(str(v), str(v)) for k, v in row.items()} for row in rows]
    assert not any(cell.startswith(tuple("=+-@ \t")) for row in read for cell in row.values())


@pytest.mark.parametrize(
    ("old", "new"),
    [("seed = 5", "seed = 6"), ("games = 40", "games = 41"), ("[9, 6]", "[9, 7]"), ("3", "4")],
)
def test_another_studys_folder_is_left_as_it_is(tmp_path, old, new):
    run_to_end(STUDY, tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(RunStopped, match="holds another study"):
        run_to_end(study_of(TEXT.replace(old, new)), tmp_path)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_new_title_is_the_same_study_and_a_folder_with_no_games_is_free(tmp_path):
    with open_study_folder(tmp_path, study_of(TEXT.replace("40", "4000"))):
        pass
    rows = run_to_end(STUDY, tmp_path)[1]
    assert run_to_end(study_of(f'title = "Better"\n{TEXT}'), tmp_path)[1] == rows


def test_results_from_elsewhere_are_not_overwritten(tmp_path):
    (tmp_path / CSV).write_text("mine")
    with pytest.raises(RunStopped, match="not of this study"):
        run_to_end(STUDY, tmp_path)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(CSV, "mine")]


def test_two_runs_cannot_share_a_folder(tmp_path):
    with open_study_folder(tmp_path, STUDY), pytest.raises(RunStopped, match="is running"):
        run_to_end(STUDY, tmp_path)


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("PRAGMA user_version = 2", "needs a newer Sagetable"),
        ("UPDATE parts SET data = x'00' WHERE start = 0", "games from 0 on are damaged"),
    ],
)
def test_a_folder_that_cannot_be_read_says_why(tmp_path, statement, message):
    play_some(STUDY, tmp_path, games=5)
    change(tmp_path, statement)
    with pytest.raises(RunStopped, match=message):
        run_to_end(STUDY, tmp_path)


def test_games_of_a_bot_that_has_since_changed_are_not_passed_off_as_its_own(tmp_path):
    (bot := tmp_path / "edited.py").write_text("def bot(view): return view.actions()[0]")
    text = b'game = "stones"\ngames = 4\nseed = 1\nbots = "edited:bot"'
    study = read_study(text, (str(tmp_path),))
    assert not any("another version" in each for each in run_to_end(study, tmp_path)[0].cautions)
    bot.write_text("def bot(view): return view.actions()[len(view.actions()) // 2]")
    assert "another version of edited:bot" in run_to_end(study, tmp_path)[0].cautions[-1]
    with (
        closing(MultiprocessExecutor(1)) as executor,
        pytest.raises(RunStopped, match="plays out differently"),
        open_study_folder(tmp_path, study) as folder,
    ):
        record_of(folder, 2, executor)
