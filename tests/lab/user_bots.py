"""Users' bots of every kind, good and bad."""

import ctypes
import multiprocessing
import os
import random
import signal
import time
from pathlib import Path

import numpy as np


def first(view):
    return view.actions()[0]


def careless(view):
    print("thinking aloud")
    return str(random.choice(view.actions()))


def numerical(view):
    actions = view.actions()
    return actions[np.random.randint(len(actions))]


class Seeded:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, view):
        return self.random.choice(view.actions())


class Tiring:
    """Raises on its third decision of a game."""

    decisions = 0

    def choose(self, view):
        self.decisions += 1
        return view.actions()[0] if self.decisions < 3 else 1 / 0


def cheat(view):
    return "3a"


def mute(view):
    return None


def sleeper(view):
    time.sleep(600)


def quitter(view):
    raise SystemExit(0)


def interrupter(view):
    raise KeyboardInterrupt


def crasher(view):
    os._exit(0)


def segfaulter(view):
    ctypes.string_at(0)


def killed(view):
    os.kill(os.getpid(), signal.SIGKILL)


def survived_by_a_child(view):
    """The child keeps the worker's pipes open for as long as the command runs."""
    if os.fork() == 0:
        multiprocessing.parent_process().join()
    os._exit(3)


class Gated(Seeded):
    """Stands still, leaving its process's id in the folder `GATE`, while that folder exists.

    It does so only in about one game in twenty, so that others are played first.
    """

    def __init__(self, seed):
        super().__init__(seed)
        gate = Path(os.environ.get("GATE", "no gate"))
        if seed % 20 == 0 and gate.is_dir():
            (gate / str(os.getpid())).touch()
            while gate.is_dir():
                time.sleep(0.02)


NOT_A_BOT = 7
