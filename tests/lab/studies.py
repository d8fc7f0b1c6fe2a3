"""Runs studies in this process.

To store a new sample, half played, beside its study file:

    python -m tests.lab.studies tests/samples/studies/NAME.toml
"""

import sys
from pathlib import Path

from pyarrow import parquet

from sagetable.lab.crews import Crew
from sagetable.lab.findings import results_of
from sagetable.lab.folder import PARQUET, opened
from sagetable.lab.rows import write_rows
from sagetable.lab.running import play_on
from sagetable.lab.study_file import read_study
from tests.lab.processes import GUESTS


def study_of(text):
    return read_study(text.encode(), (str(GUESTS.parent),))


def play_some(study, path, games):
    """Stop as soon as that many games, or more, are stored."""
    with opened(path, study) as folder:
        for played in play_on(folder, Crew()):
            if (games := games - played) <= 0:
                break


def finished(study, path):
    """Its results, and its rows."""
    with opened(path, study) as folder:
        list(play_on(folder, Crew()))
        write_rows(folder)
        return results_of(folder), rows_in(path)


def rows_in(path):
    return parquet.read_table(path / PARQUET).to_pylist()


if __name__ == "__main__":
    file = Path(sys.argv[1])
    sample = study_of(file.read_text(encoding="utf-8"))
    play_some(sample, file.with_suffix(""), sample.games // 2 + 1)
