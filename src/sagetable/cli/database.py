"""The `--db` option, which several commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from sagetable.cli.errors import BadInput
from sagetable.cli.files import data_folder
from sagetable.tables.errors import StorageError

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH_OR_URL",
        envvar="SAGETABLE_DB",
        help="An SQLite file, or postgresql://...; by default a file in your data folder.",
    ),
]


def location_of(db: str | None) -> str:
    return str(data_folder() / "tables.sqlite3") if db is None else db


@contextmanager
def reporting_storage() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise BadInput(str(error)) from None
