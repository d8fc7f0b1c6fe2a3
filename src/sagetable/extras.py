"""Says how to install an optional part of Sagetable when its libraries are missing."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ImportError):
    """A library of an optional extra is not installed. The message has the command."""


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Wraps the imports of the libraries that `extra` installs."""
    try:
        yield
    except ModuleNotFoundError as error:
        library = (error.name or "").partition(".")[0]
        if library == __package__:
            raise  # A fault of ours, which no install would mend.
        # Double quotes, because they work in every shell, Windows' too.
        raise MissingExtra(
            f"This needs {library or 'a library'}, which comes with the {extra} extra. "
            f'In the Sagetable folder, run: pip install ".[{extra}]"',
            name=error.name,
        ) from error
