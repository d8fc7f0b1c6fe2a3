"""The wording of every card and skill as JSON, for the page."""

from typing import Any

from sagetable.core.options import resolve
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import ELEMENTS
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.options.house_rules import OPTIONS
from sagetable.games.territories.text.cards import card_effect
from sagetable.games.territories.text.in_play import opening_position
from sagetable.games.territories.text.skills import skill, skill_uses


def glossary_for(position: Position) -> dict[str, Any]:
    """Every card and skill has an entry, which says so if a house rule takes it away."""
    return {
        "effects": {str(card): card_effect(card, position) for card in Card},
        "skills": {str(element): skill(element, position)._asdict() for element in ELEMENTS},
        "skill_uses": {use: list(wording) for use, wording in skill_uses(position).items()},
    }


def usual_position() -> Position:
    """The opening with no house rules, for wording that belongs to no game in particular."""
    return opening_position(2, resolve(OPTIONS, 2, {}))
