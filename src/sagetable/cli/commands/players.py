"""`sagetable players`: what the operator can do about a club's players."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from sagetable.cli.database import DatabaseOption, location_of, reporting_storage
from sagetable.cli.errors import BadInput
from sagetable.core.errors import quoted
from sagetable.core.messages import reason_of
from sagetable.tables.errors import BadRequest

if TYPE_CHECKING:
    from sagetable.club.players import Player
    from sagetable.service.club.club import Club

players = typer.Typer(
    help="List, rename or bar a club's players, or close registration. It is safe while the "
    "server runs.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Who = Annotated[
    str, typer.Argument(metavar="PLAYER", help="Their name, their id, or their profile's link.")
]
_MOST_LISTED = 100_000


@players.command("list")
def list_players(
    name: Annotated[str, typer.Argument(help="Only those whose names hold this.")] = "",
    db: DatabaseOption = None,
) -> None:
    """Print each player's id and name."""
    with _club(db) as club:
        for player in club.store.players.search(name, _MOST_LISTED, hidden_too=True):
            typer.echo(f"{player.id}  {player.name}{'  (barred)' if player.barred else ''}")
        typer.echo(f"Registration is {'open' if club.accounts.is_registration_open else 'closed'}.")


@players.command()
def rename(who: Who, name: str, db: DatabaseOption = None) -> None:
    """Give a player another name."""
    with _club(db) as club:
        club.accounts.change(player := _find(club, who), name=name)
        typer.echo(f"{player.name} is now {club.accounts.find(player.id).name}.")


@players.command()
def bar(who: Who, db: DatabaseOption = None) -> None:
    """Shut a player out, resign their games, and hide their profile."""
    with _club(db) as club:
        club.membership.set_barred(player := _find(club, who), True)
    typer.echo(f"{player.name} is barred.")


@players.command()
def unbar(who: Who, db: DatabaseOption = None) -> None:
    """Let a barred player back in."""
    with _club(db) as club:
        club.membership.set_barred(player := _find(club, who), False)
    typer.echo(f"{player.name} is no longer barred.")


@players.command("close")
def close_registration(db: DatabaseOption = None) -> None:
    """Take no new players. Playing by link with just a name still works."""
    with _club(db) as club:
        club.accounts.set_registration(False)
    typer.echo("Registration is closed.")


@players.command("open")
def open_registration(db: DatabaseOption = None) -> None:
    """Take new players again."""
    with _club(db) as club:
        club.accounts.set_registration(True)
    typer.echo("Registration is open.")


@contextmanager
def _club(db: str | None) -> Iterator["Club"]:
    # Imported here, because the other commands need no SQLAlchemy.
    from sagetable.service.application import Service
    from sagetable.service.club.club import Club
    from sagetable.service.executor import inline_executors
    from sagetable.storage.database import Database
    from sagetable.storage.sql.club.club_store import SqlClubStore
    from sagetable.storage.sql.sql_store import SqlStore

    with reporting_storage(), closing(Database(location_of(db), must_exist=True)) as database:
        store = SqlStore(database)
        try:
            yield Club(SqlClubStore(store), Service(store, inline_executors()).tables)
        except BadRequest as error:
            raise BadInput(reason_of(error)) from None


def _find(club: "Club", who: str) -> "Player":
    store, who = club.store.players, who.strip()
    by_id = store.read([who.rstrip("/").rpartition("/")[2]]).values()
    by_name = (each for each in store.search(who, _MOST_LISTED, True) if each.name == who)
    found = [each for each in by_id if not each.deleted] or list(by_name)
    if not found:
        raise BadInput(
            f"There is no player {quoted(who)}. 'sagetable players list' shows them all."
        )
    if len(found) > 1:
        ids = ", ".join(each.id for each in found)
        raise BadInput(
            f"{len(found)} players are called {quoted(who)}. Give one of these ids: {ids}"
        )
    return found[0]
