"""Fills the cache of compiled code."""

from sagetable import new_bot, new_game
from sagetable.lab.matches.match import Match
from sagetable.lab.studies.chunk_data import play_and_measure


def compile_bots() -> None:
    view = new_game("stones", seed=1).view(0)
    for level in ("novice", "adept", "sage"):
        new_bot(level, seed=0).choose(view)
    new_bot("sage").chances(view)
    Match("territories", {}, ("sage", "adept"), 0).warm_up()
    play_and_measure(Match("stones", {}, ("adept", "random"), 0), range(1))
