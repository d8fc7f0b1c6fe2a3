"""Runs studies in this process.

To store a new sample, half played, beside its study file:

    python -m tests.lab.run_studies tests/samples/studies/NAME.toml
"""

import sys
from pathlib import Path

from pyarrow import parquet

from sagetable.lab.execution.local import SerialExecutor
from sagetable.lab.stages import has_games_to_play
from sagetable.lab.statistics.results import analyse
from sagetable.lab.studies.export import export_games
from sagetable.lab.studies.study_folder import PARQUET, open_study_folder
from sagetable.lab.studies.study_runner import play_remaining
from sagetable.lab.study_files.loading import read_study
from tests.lab.subprocesses import USER_BOTS


def study_of(text):
    return read_study(text.encode(), (str(USER_BOTS.parent),))


def play_some(study, path, games):
    """Stop as soon as that many games, or more, are stored."""
    with open_study_folder(path, study) as folder:
        for played in play_remaining(folder, SerialExecutor()):
            if (games := games - played) <= 0:
                break


def run_to_end(study, path):
    """Play every game, and return the results and the exported rows."""
    with open_study_folder(path, study) as folder:
        while has_games_to_play(folder):
            list(play_remaining(folder, SerialExecutor()))
        export_games(folder)
        return analyse(folder), rows_in(path)


def rows_in(path):
    return parquet.read_table(path / PARQUET).to_pylist()


if __name__ == "__main__":
    file = Path(sys.argv[1])
    sample = study_of(file.read_text(encoding="utf-8"))
    play_some(sample, file.with_suffix(""), sample.games // 2 + 1)
