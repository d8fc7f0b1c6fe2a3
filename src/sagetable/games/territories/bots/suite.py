"""The bots and the coach of Territories, as the registry loads them."""

from sagetable.games.territories.bots import coach
from sagetable.games.territories.policies.search.chances import chances
from sagetable.games.territories.policies.search.monte_carlo import sage
from sagetable.games.territories.policies.simple_levels import adept, novice
from sagetable.interfaces.bots import BotSuite

BOT_SUITE = BotSuite(
    levels={"novice": novice, "adept": adept, "sage": sage}, chances=chances, coach=coach
)
