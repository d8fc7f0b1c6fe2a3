"""A match: numbered games among the same bots. Each depends only on the seed and its index."""

import random
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any

from sagetable.bots.levels import TableBot, fastest_suite
from sagetable.bots.seating import bots_give_up, seat_names
from sagetable.core.chance import keyed_number
from sagetable.core.errors import IllegalAction, quoted
from sagetable.core.options import Options
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import LONGEST_NAME, Setup, checked_setup
from sagetable.games.registry import bot_suite, find_game
from sagetable.interfaces.bots import BotSuite, BulkSimulator
from sagetable.lab.errors import BotFailed, RunStopped
from sagetable.lab.matches.bot_loading import Chooser, describe_error, is_built_in, new_chooser
from sagetable.processes.worker import crash_label
from sagetable.records.record import Notes
from sagetable.records.writing import write_record

MAX_GAMES = 10**12
_DECISIONS_TO_WARM_UP = 12  # a game's first few, such as a deployment, may need no search
_GLOBAL_RANDOM_LOCK = threading.Lock()


def fresh_seed() -> int:
    """A random seed, short enough to retype and to stay exact in any JSON or TOML reader."""
    return secrets.randbelow(10**12)


@dataclass(frozen=True)
class Match:
    """Everything needed to play any game of a match. It is plain data, so workers can receive it.

    An *entry* is a position in `bots`. Seats rotate: in game `index`, an entry sits in seat `(entry
    + index) % len(bots)`.
    """

    game: str
    options: Options
    bots: tuple[str, ...]
    seed: int
    folders: tuple[str, ...] = ()  # where to look for users' bots
    is_plain: bool = False  # to carry on a study that the plain bots began
    denied: str | None = None  # a handicap for entry 0, which follows it from seat to seat

    @property
    def suite(self) -> BotSuite[Any]:
        return bot_suite(self.game) if self.is_plain else fastest_suite(self.game)

    @property
    def bulk(self) -> BulkSimulator | None:
        """The game's compiled simulator, if it has one, Numba loads and every bot is built in."""
        return self.suite.bulk if all(map(is_built_in, self.bots)) else None

    def bots_by_seat(self, index: int) -> list[str]:
        """The bots' names in game `index`, in the order of their seats."""
        return [self.bots[(seat - index) % len(self.bots)] for seat in range(len(self.bots))]

    def setup(self, index: int = 0) -> Setup:
        seated = self.bots_by_seat(index)
        given = [None if is_built_in(bot) else bot[-LONGEST_NAME:] for bot in seated]
        definition, options = find_game(self.game), self.options
        if self.denied and definition.handicaps:
            options = definition.handicaps.applied(options, index % len(seated), self.denied)
        return checked_setup(definition, seat_names(seated, given), options)

    def play(self, index: int) -> RunningGame:
        """Play one game to its end, or until the bots give up. Raises `BotFailed`."""
        game = RunningGame(self.setup(index))
        if bulk := self.bulk:
            for step in bulk.steps(game.setup, self.bots, self.seed, index):
                game.apply(step)
            return game
        seed = keyed_number(self.seed, f"game {index}")
        with nullcontext() if all(map(is_built_in, self.bots)) else _seeded_global_random(seed):
            self._play_with_bots(game, index, seed)
        return game

    def record(self, game: RunningGame, index: int) -> str:
        source = f"game {index} of those with seed {self.seed}"
        return write_record(game, Notes(headers=(("Source", source),)))

    def warm_up(self) -> None:
        """Compile what the bots need, so that workers find it in the cache."""
        if bulk := self.bulk:
            bulk.outcomes(self.setup(), self.bots, self.seed, range(0))
            return
        game = RunningGame(self.setup())
        game.draw_chance(self.seed)
        levels = [self._new_chooser(bot, self.seed) for bot in set(self.bots) if is_built_in(bot)]
        for _ in range(_DECISIONS_TO_WARM_UP if levels else 0):
            if game.winner is None:
                view = game.view(game.to_act[0])
                actions = [choose(view) for choose in levels]
                game.play(game.to_act[0], actions[0], self.seed)

    def _new_chooser(self, bot: str, seed: int) -> Chooser:
        if self.is_plain and is_built_in(bot):
            return TableBot(bot, seed).choose
        return new_chooser(bot, self.folders, seed)

    def _play_with_bots(self, game: RunningGame, index: int, seed: int) -> None:
        seated = self.bots_by_seat(index)
        choosers: dict[int, Chooser] = {}
        game.draw_chance(seed)
        while game.winner is None and not bots_give_up(seated, game):
            seat = game.to_act[0]
            bot, action = seated[seat], None
            who = f"In game {index} of seed {self.seed}, {bot}"
            try:
                with crash_label(who):
                    if seat not in choosers:
                        bot_seed = keyed_number(seed, f"bot {seat}") % 2**32  # NumPy's limit
                        choosers[seat] = self._new_chooser(bot, bot_seed)
                    choice = choosers[seat](game.view(seat))
                if choice is not None:
                    action = choice if is_built_in(bot) else str(choice)
                    game.play(seat, action, seed)
                    continue
                failure = "returned None. It must return an action, such as one of view.actions()."
            # Workers ignore Ctrl-C, so even a KeyboardInterrupt comes from the bot.
            except BaseException as error:
                if is_built_in(bot) or isinstance(error, RunStopped):
                    raise
                if isinstance(error, IllegalAction) and action is not None:
                    failure = f"played {quoted(action)}, which is illegal: {error}"
                else:
                    failure = f"raised {describe_error(error)}"
            raise BotFailed(f"{who} {failure}", self.record(game, index))


@contextmanager
def _seeded_global_random(seed: int) -> Iterator[None]:
    """Seed `random` and `numpy.random`, so that users' bots that use them repeat their games.

    Both are shared by the whole process and a Dask worker has several threads, so this holds a
    lock.
    """
    import numpy as np  # imported late, so that `--help` stays quick

    with _GLOBAL_RANDOM_LOCK:
        random.seed(keyed_number(seed, "random"))
        np.random.seed(keyed_number(seed, "numpy") % 2**32)
        yield
