"""The Sage Stones bots, assembled: the plain ones, and their compiled twins."""

from collections.abc import Callable
from functools import partial
from random import Random

from sagetable.core.steps import Action
from sagetable.games.stones.bots import coach
from sagetable.games.stones.policies import search, tactics
from sagetable.games.stones.rules.actions import ROLLS
from sagetable.games.stones.rules.state import State
from sagetable.games.stones.rules.view import StonesView
from sagetable.interfaces.bots import BotSuite


def _decide(policy: Callable[[State, int], Action], view: StonesView, random: Random) -> Action:
    if view.position.column is None:
        return random.choice(ROLLS)  # with dice=entered, a bot rolls fair dice of its own
    return policy(view.position, random.getrandbits(63))


def _compiled_suite() -> BotSuite[StonesView]:
    from sagetable.games.stones.bots import bulk, compiled  # late, because they need Numba

    return BotSuite(
        levels={
            "novice": partial(_decide, compiled.novice),
            "adept": partial(_decide, compiled.adept),
            "sage": partial(_decide, compiled.sage),
        },
        chances=lambda view, random: compiled.chances(view.position),
        coach=coach,
        bulk=bulk,
    )


BOT_SUITE = BotSuite[StonesView](
    levels={
        "novice": partial(_decide, tactics.novice),
        "adept": partial(_decide, tactics.adept),
        "sage": partial(_decide, search.sage),
    },
    chances=lambda view, random: search.chances(view.position),
    coach=coach,
    compiled=_compiled_suite,
    edition="without Numba",
)
