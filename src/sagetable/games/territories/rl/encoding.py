"""The `Encoding` of Territories, built from its action tables and its observation layout."""

from functools import cache

import numpy as np

from sagetable.core.options import Options
from sagetable.core.setup import Setup
from sagetable.core.steps import Action, Seat
from sagetable.games.territories.rl.action_table import ActionTable
from sagetable.games.territories.rl.fields import layout_for
from sagetable.games.territories.rl.numbering import numbered_outcomes
from sagetable.games.territories.rl.observation import ObservationWriter
from sagetable.games.territories.rl.rule_fields import rule_fields
from sagetable.games.territories.rules.components.cards import EVENTS
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.interfaces.encoding import VERSION, Encoding
from sagetable.interfaces.observation_layout import Array

_action_table = cache(ActionTable)
_MOST_THROWS = 10  # by one seat in one throw-off (T12)


class TerritoriesEncoding(Encoding[TerritoriesView]):
    has_secrets = True
    versions = (1, 2)

    def __init__(self, setup: Setup, version: int = VERSION) -> None:
        super().__init__(setup, version)
        rules = setup.definition.rules
        opening = rules.view(rules.opening(self.players, setup.options), None).position
        self.opening: Position = opening
        self.tables = [_action_table(seat, self.players, version) for seat in range(self.players)]
        self.action_count = len(self.tables[0].entries)
        self.outcomes = numbered_outcomes(self.players)
        by_seat = [rule_fields(opening, seat) if version > 1 else [] for seat in opening.seats]
        self.layout = layout_for(opening, (field for field, _ in by_seat[0]))
        # By seat, an observation with nothing in it but the house rules, which come last.
        self.blanks = np.stack([self.layout.blank()] * self.players)
        for blank, added in zip(self.blanks, by_seat, strict=True):
            for field, values in added:
                self.layout.split(blank)[field.name][:] = np.reshape(values, field.shape)
        self.usual_max_steps = _most_decisions(opening)

    @staticmethod
    def players_and_options(view: TerritoriesView) -> tuple[int, Options]:
        return len(view.position.clans), view.position.settings.options

    def meaning(self, seat: Seat, number: int) -> str:
        return str(self.tables[seat].entries[number])

    def _action(self, view: TerritoriesView, number: int) -> Action:
        return self.tables[view.me].action(view, number)

    def legal(self, view: TerritoriesView) -> list[int]:
        return self.tables[view.me].legal(view) if view.owes_decision else []

    def observe(self, view: TerritoriesView) -> Array:
        vector: Array = self.blanks[view.me].copy()
        ObservationWriter(view, self.layout.split(vector)).write()
        return vector


def _most_decisions(opening: Position) -> int:
    """More than any game can have, so that none is cut short unless the user asks."""
    players, settings = len(opening.clans), opening.settings
    throw_off = _MOST_THROWS * players
    # Each may follow a round of passes.
    declarations = (settings.cards_a_round * players + 1) * players
    # Two decisions for each card and for the action, an underdog's revival, and a Flame Burn.
    turn = 2 * (settings.cards_a_round + 1) + 1 + 2 * _MOST_THROWS
    a_round = throw_off + declarations + players * turn
    events_drawn = sum(card in EVENTS for card in settings.deck) * (opening.reshuffles + 1)
    events = events_drawn + settings.last_round  # at most one a round comes from a pile
    an_event = 1 + throw_off  # forcing it, then at worst a Thunder Judgment
    return players + settings.last_round * a_round + events * an_event + throw_off


ENCODING = TerritoriesEncoding
