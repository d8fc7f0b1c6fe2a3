"""Sets of house rules that can be chosen at once."""

from sagetable.core.messages import msg, msg_context
from sagetable.core.options import Preset

# Where the published text contradicts itself or no game could end, the usual ruling stays: the
# 48 cards that it lists, hidden hands, limited reshuffles and a last round.
AS_PRINTED = Preset(
    name="printed",
    label=msg_context("house rule", "Closest to the printed rules"),
    help=msg(
        "You throw rock-paper-scissors yourselves, and it settles a tie at the end. Flame Burn has "
        "one throw. A Double Attack takes a pair. A Block stops it, and Thunder Shock too. Earth "
        "pushes only after a failed hit."
    ),
    options={
        "tiebreak": "throw",
        "throws": "played",
        "fire": "once",
        "double_cost": "pair",
        "block_doubles": True,
        "earth": "strikes",
        "shock": "unblocked",
    },
)
PRESETS = (AS_PRINTED,)
