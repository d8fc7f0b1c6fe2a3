"""Bad input ends a command with one sentence and exit status 2."""

from collections.abc import Iterator
from contextlib import contextmanager


class BadInput(Exception):
    pass


@contextmanager
def checking_input(subject: str = "") -> Iterator[None]:
    """Report a `ValueError` or `OSError` from the block as the user's to mend."""
    try:
        yield
    except (OSError, ValueError) as error:
        cause = f"{error.strerror}." if isinstance(error, OSError) and error.strerror else error
        raise BadInput(f"{subject}: {cause}" if subject else str(cause)) from None
