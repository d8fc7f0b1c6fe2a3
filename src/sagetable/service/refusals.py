"""The HTTP status of each refusal, which the server and the standalone edition share."""

from sagetable.tables import errors

_STATUSES: dict[type[errors.TableError], int] = {
    errors.UnknownToken: 401,
    errors.Forbidden: 403,
    errors.NoSuchTable: 404,
    errors.NoSuchRecord: 404,
    errors.NoSuchStudy: 404,
    errors.NoSuchPlayer: 404,
    errors.NoSuchTournament: 404,
    errors.Conflict: 409,
    errors.TooLarge: 413,
    errors.BadRequest: 422,
    errors.OverLimit: 429,
    errors.NeedsServer: 501,
    errors.StorageError: 503,
    errors.WorkerDied: 503,
}


def status_of(error: errors.TableError) -> int:
    return next(_STATUSES[kind] for kind in type(error).__mro__ if kind in _STATUSES)


def close_code_of(error: errors.TableError) -> int:
    """For a live socket that is refused."""
    return 4000 + status_of(error)
