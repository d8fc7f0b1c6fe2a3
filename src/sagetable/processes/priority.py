"""Lowers the priority of this process, and of any that it starts afterwards."""

import ctypes
import os
import sys
from contextlib import suppress

_HIGHEST_NICENESS = 19
_WINDOWS_IDLE_CLASS = 0x40


def lower_priority(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)


def run_only_when_idle() -> None:
    """Take only the time that no other process wants."""
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _WINDOWS_IDLE_CLASS)
    lower_priority(_HIGHEST_NICENESS)
    if sys.platform == "linux":
        # Unlike a niceness, this also gives way at once when another process wakes.
        with suppress(OSError):  # some sandboxes forbid it
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
