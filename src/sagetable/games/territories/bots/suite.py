"""The bots and the coach of Territories, as the registry loads them."""

from dataclasses import replace

from sagetable.games.territories.bots import coach
from sagetable.games.territories.policies.search.chances import chances
from sagetable.games.territories.policies.search.monte_carlo import sage
from sagetable.games.territories.policies.simple_levels import adept, novice
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.interfaces.bots import BotSuite


def _compiled_suite() -> BotSuite[TerritoriesView]:
    from sagetable.games.territories.bots import bulk, compiled  # late, because they need Numba

    # One decision of a simpler level is quicker in plain Python than its view is to convert.
    return replace(
        BOT_SUITE,
        levels={**BOT_SUITE.levels, "sage": compiled.sage},
        chances=compiled.chances,
        bulk=bulk,
        compiled=None,
        edition="compiled",
    )


BOT_SUITE: BotSuite[TerritoriesView] = BotSuite(
    levels={"novice": novice, "adept": adept, "sage": sage},
    chances=chances,
    coach=coach,
    compiled=_compiled_suite,
    revisions={"sage": 2},
)
