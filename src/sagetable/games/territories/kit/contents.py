"""Puts the kit together: the deck, the sheets to cut out, and the rules reference."""

from collections.abc import Sequence

from sagetable.core.graphics.kit import Kit, Sheet
from sagetable.core.messages import msg
from sagetable.core.options import Options
from sagetable.games.territories.kit import accessories, clans
from sagetable.games.territories.kit.deck import deck
from sagetable.games.territories.kit.reference import reference
from sagetable.games.territories.rules.options.deck_and_props import read_props
from sagetable.games.territories.rules.options.rule_settings import settings_for
from sagetable.games.territories.text.in_play import opening_position


def kit(names: Sequence[str], options: Options) -> Kit:
    settings, props = settings_for(len(names), options), read_props(options["props"])
    armies = [
        part
        for seat, name in enumerate(names)
        for part in (clans.camp(seat, name), clans.pieces(seat))
    ]
    tools = [
        accessories.ruler(),
        accessories.ruler(),
        accessories.plan(len(names), props, settings),
    ]
    return Kit(
        deck=deck(opening_position(len(names), options)),
        sheets=[
            Sheet(
                msg("Camps and pieces"), msg("Glue to card, and cut round the outer lines."), armies
            ),
            Sheet(
                msg("Rulers and table"), msg("Cut out the rulers. Measure centre to centre."), tools
            ),
            Sheet(
                msg("Props"),
                msg("Cut them out, and place them as on the plan."),
                accessories.props(props),
            ),
        ],
        reference=reference(len(names), options),
    )
