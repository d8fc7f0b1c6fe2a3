"""A user's bot in a process of its own, so that nothing that it does can stop a table."""

import random
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from cachetools import LRUCache

from sagetable.core.errors import BotError
from sagetable.core.messages import msg
from sagetable.core.protocol import View
from sagetable.games.registry import GAMES, bot_suite
from sagetable.lab.errors import RunStopped
from sagetable.lab.execution.local import prepare_for_user_bots
from sagetable.lab.matches.bot_loading import Chooser, describe_error, import_bot, new_chooser
from sagetable.processes.worker import WorkerCrashed, WorkerProcess, crash_label

_PREPARING_SECONDS = 60  # at least, to import a bot again or to make one: either may load a model
_EXIT_SECONDS = 2
_MOST_PLAYERS = 64

_choosers: LRUCache[str, Chooser] = LRUCache(_MOST_PLAYERS)  # in the worker, by player


class BotStopped(BotError):
    """The bot crashed or ran out of time, and its process is gone."""


class BotProcess:
    """Makes one choice at a time, and starts its process again if that has died.

    `name` is `module:name`, and must come from whoever runs the command: it is imported.
    """

    def __init__(self, name: str, folders: tuple[str, ...], seconds: float | None = None) -> None:
        """`seconds` limits each choice. Raises `ValueError` if the bot cannot be loaded."""
        self.name = name
        self._folders, self._seconds = folders, seconds
        self._worker: WorkerProcess | None = None
        self._lock = threading.Lock()  # `close` may come from another thread
        self._is_thinking = self._is_closed = False
        try:
            self._call(None, _load)
        except BaseException as error:
            self.close()
            if isinstance(error, BotError):
                raise ValueError(*error.args) from None
            raise

    def choose(self, player: str, view: View, seed: int) -> str:
        """The text of an action, which may be illegal. Raises `BotError`.

        Each `player`, which stands for one seat of one game, gets a new bot.
        """
        if (roll := _roll_of_dice(view, seed)) is not None:
            return roll
        seed %= 2**32  # NumPy's limit
        self._call(self._seconds and max(self._seconds, _PREPARING_SECONDS), _prepare, player, seed)
        action: str = self._call(self._seconds, _choose, player, view, seed)
        return action

    def close(self) -> None:
        with self._lock:
            self._is_closed, worker = True, self._worker
        if worker is not None and self._is_thinking:
            worker.kill()
        elif worker is not None:
            worker.ask_to_exit()
            worker.kill(_EXIT_SECONDS)

    def _call(self, seconds: float | None, function: Any, *arguments: Any) -> Any:
        with self._lock:
            if self._is_closed:
                raise BotStopped(msg("{bot} was stopped.", bot=self.name))
            if self._worker is None or not self._worker.is_alive():
                self._worker = WorkerProcess(prepare_for_user_bots)
            worker, self._is_thinking = self._worker, True
        try:
            result = worker.call(function, self.name, self._folders, *arguments, seconds=seconds)
        except WorkerCrashed as crash:
            worker.kill()
            raise BotStopped(str(crash)) from None
        except BotError:
            self._is_thinking = False
            raise
        self._is_thinking = False  # not after Ctrl-C, when the worker is still at it
        return result


def _roll_of_dice(view: View, seed: int) -> str | None:
    """At a real board a seat's roll is one of its decisions, and a bot must not get to pick it."""
    state = GAMES[view.game].rules.sample(view, random.Random(seed))
    odds = bot_suite(view.game).coach.chance_outcomes(state)
    return None if odds is None else str(odds.pick(seed))


def _load(name: str, folders: tuple[str, ...]) -> None:
    with _blaming(name, f"Cannot load {name}: it"):
        import_bot(name, folders)


def _prepare(name: str, folders: tuple[str, ...], player: str, seed: int) -> None:
    if player not in _choosers:
        with _blaming(name):
            _seed_global_random(seed)
            _choosers[player] = new_chooser(name, folders, seed)


def _choose(name: str, folders: tuple[str, ...], player: str, view: View, seed: int) -> str:
    with _blaming(name):
        _seed_global_random(seed)
        choice = _choosers[player](view)
        if choice is not None:
            return str(choice)
    advice = msg("{bot} returned None. It must return an action, such as one of view.actions().")
    raise BotError(advice.fill(bot=name))


def _seed_global_random(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


@contextmanager
def _blaming(name: str, label: str | None = None) -> Iterator[None]:
    """Only a `BotError` leaves the worker, since the bot's own errors may not unpickle."""
    try:
        with crash_label(label or name):
            yield
    except RunStopped as error:
        raise BotError(str(error)) from None
    except BaseException as error:  # workers ignore Ctrl-C, so even that comes from the bot
        cause = describe_error(error)
        raise BotError(msg("{bot} raised {error}", bot=name, error=cause)) from None
