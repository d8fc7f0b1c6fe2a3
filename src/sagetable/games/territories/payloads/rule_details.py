"""The rules in force at a table, for the page to word and draw them."""

from typing import Any

from sagetable.core.options import Options
from sagetable.games.territories.rules.options.without import REMOVABLES, things_without
from sagetable.games.territories.text.glossary import glossary_for
from sagetable.games.territories.text.in_play import cards_in_play, opening_position
from sagetable.games.territories.text.skills import skills_in_play


def rule_details(players: int, options: Options) -> dict[str, Any]:
    """See `contract.RuleDetails`."""
    by_seat = things_without(options["without"], players)
    common = [name for name in by_seat[0] if all(name in each for each in by_seat)]
    # The wording would call a handicapped seat by its number. The page has the players' names.
    position = opening_position(players, {**options, "without": "+".join(common)})
    settings = position.settings
    return {
        **glossary_for(position),
        "cards_in_play": list(map(str, cards_in_play(position))),
        "skills_in_play": list(map(str, skills_in_play(position))),
        "without": by_seat,
        "handicaps": [
            [REMOVABLES[name].label for name in each if name not in common] for each in by_seat
        ],
        "move": position.field.lengths.move,
        "double_move": position.field.lengths.double_move,
        "hand_size": settings.hand_size,
        "cards_a_round": settings.cards_a_round,
        "event_every": settings.event_every,
        "underdogs_every": settings.underdogs_every,
        "has_event_pile": settings.event_pile is not None,
        "forcing": settings.forcing,
        "blocks_stop_doubles": settings.blocks_stop_doubles,
    }
