import json
import shutil

from sagetable.tables.backup import copy_database
from tests.support.sample_database import SAMPLES, describe
from tests.support.tables import stored_jobs


def test_a_version_1_database_opens_whole(kind, location, open_service, tmp_path):
    if kind == "sqlite":
        shutil.copy(SAMPLES / "version-1.sqlite3", location)
    else:
        copy_database(shutil.copy(SAMPLES / "version-1.sqlite3", str(tmp_path)), location)
    service = open_service()
    assert describe(service) == json.loads((SAMPLES / "version-1.json").read_text(encoding="utf-8"))
    assert {job.clock_started is None for job in stored_jobs(service)} == {True, False}
