"""`sagetable serve`."""

import os
import sys
import threading
import webbrowser
from typing import Annotated

import typer

from sagetable.cli.errors import BadInput, checking_input
from sagetable.cli.files import data_folder


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default 7243, or the next free one.")
    ] = None,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="PATH_OR_URL", help="The SQLite file; by default in your data folder."
        ),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Serve the web table, and open it in the browser."""
    # Imported here, so that the other commands do not wait for the web stack to load.
    from sagetable.server import listening
    from sagetable.tables.database import Database
    from sagetable.tables.errors import StorageError

    with checking_input(f"Cannot listen on {host}" + (f" port {port}" if port else "")):
        listener = listening.listen(host, port)
    try:
        database = Database(str(data_folder() / "tables.sqlite3") if db is None else db)
    except StorageError as error:
        raise BadInput(str(error)) from None
    url = listening.url_of(listener)
    typer.echo(f"Sagetable is at {url}\nGames are kept in {database.path}\nPress Ctrl-C to stop.")
    if not no_browser and _has_desktop():
        # The port already takes connections; and some browsers do not return until they close.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    listening.serve(listener, database)


def _has_desktop() -> bool:
    """Without one, `webbrowser` would start a text browser over the server's terminal."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform != "linux" or any(os.environ.get(name) for name in signs)
