"""Why a request was refused. Each error carries a translatable sentence for the player."""

from collections.abc import Iterator
from contextlib import contextmanager

from sagetable.core.messages import msg, reason_of


class TableError(Exception):
    """Any refusal by the service. `reason_of(error)` gives its sentence."""


class BadRequest(TableError):
    pass


class TooLarge(BadRequest):
    pass


class BadOption(BadRequest):
    """It names the `option` at fault, so that a form can show the reason beside it."""

    def __init__(self, reason: str, option: str) -> None:
        super().__init__(reason)
        self.option = option


class NeedsServer(TableError):
    """The standalone edition was asked for what only a server can do."""


class NoSuchTable(TableError):
    def __init__(self) -> None:
        super().__init__(msg("There is no such table. Check that the link is whole."))


class NoSuchRecord(TableError):
    def __init__(self) -> None:
        super().__init__(msg("There is no such record. Check that the link is whole."))


class NoSuchStudy(TableError):
    def __init__(self) -> None:
        super().__init__(msg("There is no such study. It may have been deleted."))


class NoSuchPlayer(TableError):
    def __init__(self) -> None:
        super().__init__(msg("There is no such player. They may have deleted themselves."))


class NoSuchTournament(TableError):
    def __init__(self) -> None:
        super().__init__(msg("There is no such tournament. Check that the link is whole."))


class UnknownToken(TableError):
    pass


class Forbidden(TableError):
    pass


class SignedOut(UnknownToken):
    def __init__(self) -> None:
        super().__init__(msg("This device is not signed in as a player."))


class Barred(Forbidden):
    def __init__(self) -> None:
        super().__init__(msg("The person who runs this server has barred this player."))


class Conflict(TableError):
    """The request was sound, but the table is not in a state to take it."""


class OverLimit(TableError):
    pass


class StorageError(TableError):
    pass


class DatabaseGone(StorageError):
    def __init__(self) -> None:
        super().__init__(
            msg(
                "The server's database file was deleted, moved or replaced. "
                "Its log says what to do."
            )
        )


class ServerStopping(StorageError):
    def __init__(self) -> None:
        super().__init__(msg("The server is stopping. Try again in a moment."))


class UnusableDatabase(StorageError):
    """It names the database, so it is for whoever runs the server and never for a player."""


class WorkerDied(TableError):
    def __init__(self) -> None:
        super().__init__(msg("The server's process for that work stopped. Try again in a moment."))


@contextmanager
def as_bad_request() -> Iterator[None]:
    """For checks of what a caller sent, which raise `ValueError` with the cause."""
    try:
        yield
    except ValueError as error:
        raise BadRequest(reason_of(error)) from None
