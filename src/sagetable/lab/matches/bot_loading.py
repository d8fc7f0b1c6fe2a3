"""Finds and loads a match's bots: the built-in levels, and users' own, named `module:name`.

`folders` are where to look for a user's module, after the installed packages.
"""

import os
import sys
import traceback
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from hashlib import sha256
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any

from sagetable.bots.choosers import Chooser as Chooser
from sagetable.bots.choosers import chooser_of, is_bot
from sagetable.bots.levels import LEVELS, Bot
from sagetable.core.errors import quoted
from sagetable.core.messages import listed
from sagetable.lab.errors import RunStopped, suggestion
from sagetable.lab.execution.local import MultiprocessExecutor
from sagetable.processes.worker import crash_label

_OUR_FOLDER = f"{Path(__file__).parents[2]}{os.sep}"


def is_built_in(name: str) -> bool:
    return name in LEVELS


def checked_bot_name(name: str, folders: tuple[str, ...]) -> str:
    """Check that the bot exists, and return its normalised name. Raises `ValueError`."""
    name = read_bot_name(name)
    if not is_built_in(name):
        try:
            _module_file(name, folders)
        except RunStopped as error:
            raise ValueError(str(error)) from None
    return name


def read_bot_name(name: str) -> str:
    """The normalised name, if it has the form of one. It imports nothing. Raises `ValueError`."""
    name = name.strip()
    if is_built_in(name.lower()):
        return name.lower()
    module, colon, attribute = name.partition(":")
    if not colon:
        raise ValueError(
            f"There is no bot {quoted(name)}. {suggestion(name, LEVELS)} "
            "Name one of your own as module:name."
        )
    words = (*module.split("."), attribute)
    if module.endswith(".py") or not all(word.isidentifier() for word in words):
        raise ValueError(
            f"Name your own bot as module:name, like my_bot:Bot, not {quoted(name)}. "
            "A module's name has no folder and no .py."
        )
    return name


def new_chooser(name: str, folders: tuple[str, ...], seed: int) -> Chooser:
    """Create the function that chooses the actions of one seat in one game."""
    if is_built_in(name):
        return Bot(name, seed).choose
    return chooser_of(import_bot(name, folders), seed)


def bot_version(name: str, folders: tuple[str, ...]) -> str:
    """Text that changes when the bot does: Sagetable's version, or a hash of the user's module."""
    if is_built_in(name):
        return version("sagetable")
    file = _module_file(name, folders)
    source = Path(file).read_bytes() if file and Path(file).is_file() else b""
    return sha256(source.replace(b"\r\n", b"\n")).hexdigest()[:16]


def describe_error(error: BaseException) -> str:
    """Describe an error in a user's code on one line, with the file and line that raised it."""
    text = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
    frames = traceback.extract_tb(error.__traceback__)
    user_frames = [frame for frame in frames if not _is_library_code(frame.filename)]
    return (
        f"{text} ({user_frames[-1].filename}, line {user_frames[-1].lineno})"
        if user_frames
        else text
    )


def _is_library_code(filename: str) -> bool:
    """Whether a traceback's frame belongs to importlib or Sagetable, and so not to the user."""
    return "importlib" in filename or filename.startswith(_OUR_FOLDER)


@cache
def _module_file(name: str, folders: tuple[str, ...]) -> str | None:
    """The path of the bot's module. Raises `RunStopped` if the bot cannot be loaded.

    The module is imported in a worker, because even an import can crash or print.
    """
    with closing(MultiprocessExecutor(1)) as executor:
        return executor.result(executor.submit(_load_and_locate, name, folders))


def _load_and_locate(name: str, folders: tuple[str, ...]) -> str | None:
    with crash_label(f"Cannot load {name}: it"):
        import_bot(name, folders)
    return getattr(sys.modules[name.partition(":")[0]], "__file__", None)


@cache
def import_bot(name: str, folders: Sequence[str]) -> Any:
    """The class or function that the name stands for. Raises `RunStopped`."""
    module_name, _, attribute = name.partition(":")
    sys.path.extend(folder for folder in folders if folder not in sys.path)
    try:
        module = import_module(module_name)
    except BaseException as error:
        if isinstance(error, ModuleNotFoundError) and error.name == module_name.split(".")[0]:
            places = listed(["among the installed packages", *(f"in {f}" for f in folders)])
            raise RunStopped(f"Cannot load {name}: there is no {error.name} {places}.") from None
        raise RunStopped(f"Cannot load {name}: {describe_error(error)}") from None
    bot = getattr(module, attribute, None)
    if bot is None:
        public = [each for each in vars(module) if not each.startswith("_")]
        hint = suggestion(attribute, public) if public else "It is empty."
        raise RunStopped(f"Cannot load {name}: {module.__file__} has no {attribute}. {hint}")
    if not is_bot(bot):
        raise RunStopped(f"{name} must be a class with choose(view), or a function of a view.")
    return bot
