"""Puts the kit together: the deck, the sheets to cut out, and the rules reference."""

from collections.abc import Sequence

from sagetable.core.graphics.kit import Kit, Sheet
from sagetable.core.messages import msg
from sagetable.core.options import Options
from sagetable.games.territories.kit import accessories, clans
from sagetable.games.territories.kit.deck import deck
from sagetable.games.territories.kit.reference import reference
from sagetable.games.territories.kit.ruler import ruler
from sagetable.games.territories.text.in_play import opening_position


def kit(names: Sequence[str], options: Options) -> Kit:
    position = opening_position(len(names), options)
    owned = [[piece.element for piece in position.field.pieces(seat)] for seat in position.seats]
    armies = [
        part
        for seat, name in enumerate(names)
        for part in (clans.camp(seat, name, owned[seat]), clans.pieces(seat, owned[seat]))
    ]
    strips = ruler(position)
    cutting = (
        msg("Cut out the rulers. Measure centre to centre.")
        if len(strips) == 1
        else msg("Cut out the strips, and glue them into two rulers. Measure centre to centre.")
    )
    return Kit(
        deck=deck(position),
        sheets=[
            Sheet(
                msg("Camps and pieces"), msg("Glue to card, and cut round the outer lines."), armies
            ),
            Sheet(msg("Rulers and table"), cutting, [*strips, *strips, accessories.plan(position)]),
            Sheet(
                msg("Props"),
                msg("Cut them out, and place them as on the plan."),
                accessories.props(position.field.props),
            ),
        ],
        reference=reference(position),
    )
