import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from sagetable.tables.database import Database
from sagetable.tables.errors import StorageError
from sagetable.tables.schema import metadata


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def test_the_migrations_build_the_schema(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/new folder/tables.db")
    with closing(database), database.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def newer_database(path):
    Database(str(path)).close()
    run_sql(path, "UPDATE alembic_version SET version_num = '999'")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (newer_database, "newer Sagetable"),
        (lambda path: run_sql(path, "CREATE TABLE recipes (name)"), "another program"),
        (lambda path: path.write_text("Game: stones\n" * 20), "not a database"),
    ],
)
def test_a_file_that_is_not_ours_to_change_is_refused_untouched(tmp_path, make, cause):
    path = tmp_path / "tables.db"
    make(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=cause):
        Database(str(path))
    assert path.read_bytes() == before


@pytest.mark.parametrize("location", ["mysql://localhost/games", ":memory:", "sqlite://", ""])
def test_only_a_file_will_do(location):
    with pytest.raises(StorageError, match="must be a file"):
        Database(location)
