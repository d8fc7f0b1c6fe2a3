"""The disk cache of compiled code. A damaged or unwritable cache only causes a recompile."""

import ast
import hashlib
import logging
import os
import pickle
import shutil
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import platformdirs
from numba.core import config
from numba.core.caching import FunctionCache, NullCache
from numba.core.serialize import dumps

_DIGITS = 16
_UNUSED_SECONDS = 14 * 24 * 60 * 60
_log = logging.getLogger(__name__)


def cache_for(function: Callable[..., Any]) -> FunctionCache | NullCache:
    """The function's cache in the user's cache folder, or none if that cannot be written."""
    usual_folder = config.CACHE_DIR  # type: ignore[attr-defined]
    base = Path(usual_folder or platformdirs.user_cache_dir("sagetable", appauthor=False))
    folder = _folder_for(source_key(function.__module__), base)
    config.CACHE_DIR = str(folder)  # type: ignore[attr-defined]
    try:
        with suppress(RuntimeError):  # Numba found no folder at all
            found = _OptionalCache(function, base)
            # Numba falls back on other folders, where the code could go stale.
            if Path(found.cache_path).is_relative_to(folder):
                return found
    finally:
        config.CACHE_DIR = usual_folder  # type: ignore[attr-defined]
    _warn_unwritable(base)
    return NullCache()


class _OptionalCache(FunctionCache):
    """Numba's cache, except that failing to load or save is not an error."""

    def __init__(self, function: Callable[..., Any], base: Path) -> None:
        super().__init__(function)
        self._base = base
        self._cache_file: Any = _CheckedFiles(self._cache_file)

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # a damaged pickle can raise anything
            with suppress(OSError):
                self.flush()  # saving reads the index too, so start a new one
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        try:
            super().save_overload(sig, data)
        except Exception:
            _warn_unwritable(self._base)


class _CheckedFiles:
    """Stores each entry with its key and zlib's checksum, since wrong machine code would crash.

    A new index uses the old data files' names again, and is written before they are replaced.
    """

    def __init__(self, files: Any) -> None:
        self._files = files
        self.flush = files.flush

    def save(self, key: object, data: object) -> None:
        self._files.save(key, zlib.compress(dumps((key, data)), level=1))

    def load(self, key: object) -> object:
        if (packed := self._files.load(key)) is None:
            return None
        stored_key, data = pickle.loads(zlib.decompress(packed))
        return data if stored_key == key else None


@cache
def source_key(module: str) -> str:
    """A hash of the module's source, and of all that it imports from its own package or ours.

    Numba notices a change to a function's own file, but not to the functions and constants that
    are compiled into it from other files.
    """
    source = Path(sys.modules[module].__file__ or "").read_bytes()
    digest = hashlib.sha256(source)
    for imported in _imports(source):
        if imported in sys.modules and imported.split(".")[0] in (
            module.split(".")[0],
            "sagetable",
        ):
            digest.update(source_key(imported).encode())
    return digest.hexdigest()[:_DIGITS]


def _imports(source: bytes) -> Iterator[str]:
    """The names that a module imports as it loads. Some are modules, and some are not."""
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module:
            yield statement.module
            yield from (f"{statement.module}.{alias.name}" for alias in statement.names)


@cache
def _folder_for(key: str, base: Path) -> Path:
    folder = base / f"kernel-{key}"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        os.utime(folder)  # tells other versions that it is in use
        _prune(base)
    return folder


def _prune(base: Path) -> None:
    """Delete the folders that have long been unused. A process that still needs one remakes it."""
    for folder in base.glob("kernel-" + "[0-9a-f]" * _DIGITS):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(folder)


@cache
def _warn_unwritable(base: Path) -> None:
    _log.warning("Cannot keep compiled code in %s. Set NUMBA_CACHE_DIR to another folder.", base)
