"""How the kernel is compiled: when first called, for this CPU, aloud, and only once."""

import hashlib
import logging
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
    sources = Path(function.__code__.co_filename).parent
    config.CACHE_DIR = str(_cache_folder(sources, usual_folder))  # type: ignore[attr-defined]
    try:
        with suppress(RuntimeError):  # with nowhere to write, each process compiles for itself
            dispatcher.enable_caching()
    finally:
        config.CACHE_DIR = usual_folder  # type: ignore[attr-defined]
    return cast(Function, dispatcher)


def inlined(function: Function) -> Function:
    """A small function that is built into its compiled callers. To Python it stays plain."""
    return register_jitable(error_model="numpy", forceinline=True)(function)


@cache
def _cache_folder(sources: Path, users_choice: str) -> Path:
    # Numba notices a change to a function's own file only, and not to the files that it calls.
    digest = hashlib.sha256()
    for path in sorted({path for each in (_KERNEL, _RULES, sources) for path in each.glob("*.py")}):
        digest.update(path.read_bytes())
    base = users_choice or platformdirs.user_cache_dir("sagetable", appauthor=False)
    return Path(base, f"kernel-{digest.hexdigest()[:16]}")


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
