"""Why the table service refused. Each carries a sentence for the player."""


class TableError(Exception):
    pass


class BadRequest(TableError):
    pass


class NoSuchTable(TableError):
    def __init__(self) -> None:
        super().__init__("There is no such table. Check that the link is whole.")


class UnknownToken(TableError):
    pass


class NotYourSeat(TableError):
    def __init__(self) -> None:
        super().__init__("That decision belongs to another seat.")


class Conflict(TableError):
    """The request was sound, but the table is not in a state to take it."""


class StorageError(TableError):
    pass
