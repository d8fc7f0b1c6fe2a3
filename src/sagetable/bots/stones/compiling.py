"""How the kernel is compiled: when first called, for this CPU, aloud, and only once."""

import hashlib
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core import config, event
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

_KERNEL = Path(__file__).parent
_RULES = _KERNEL.parents[1] / "games" / _KERNEL.name
_log = logging.getLogger(__name__)


def compiled(function: Function) -> Function:
    """A function that Python can call. Its machine code is kept in the user's cache folder."""
    # No fastmath: sums keep their order, so that a seed gives the same game on every CPU.
    dispatcher = numba.njit(error_model="numpy", nogil=True)(function)
    usual_folder = config.CACHE_DIR  # type: ignore[attr-defined]
    folder = _cache_folder(Path(function.__code__.co_filename).parent, usual_folder)
    if folder is not None:
        config.CACHE_DIR = str(folder)  # type: ignore[attr-defined]
        try:
            dispatcher.enable_caching()
        finally:
            config.CACHE_DIR = usual_folder  # type: ignore[attr-defined]
    return cast(Function, dispatcher)


def inlined(function: Function) -> Function:
    """A small function that is built into its compiled callers. To Python it stays plain."""
    return register_jitable(error_model="numpy", forceinline=True)(function)


@cache
def _cache_folder(sources: Path, users_choice: str) -> Path | None:
    """Named for the source: Numba notices a change to a function's file, but not to what it calls.

    `None` if it cannot be written, since Numba would fall back on a folder that could go stale.
    """
    digest, files = hashlib.sha256(), {_KERNEL.parent / "seating.py"}
    for path in sorted(files.union(*(each.glob("*.py") for each in (_KERNEL, _RULES, sources)))):
        digest.update(path.read_bytes())
    base = users_choice or platformdirs.user_cache_dir("sagetable", appauthor=False)
    folder = Path(base, f"kernel-{digest.hexdigest()[:16]}")
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if os.access(folder, os.W_OK):
        return folder
    _log.warning("Cannot keep compiled code in %s. Set NUMBA_CACHE_DIR to another folder.", base)
    return None


class _Announcer(event.Listener):
    """Numba tells its listeners of a real compile only, and not of a load from the cache."""

    has_spoken = False

    def on_start(self, compiling: event.Event) -> None:
        module = str(compiling.data["dispatcher"].py_func.__module__)
        if module.startswith("sagetable.") and not self.has_spoken:
            self.has_spoken = True
            _log.warning("Compiling Sage Stones code for this CPU: some seconds, just this once.")

    def on_end(self, compiling: event.Event) -> None:
        pass


event.register("numba:compile", _Announcer())
