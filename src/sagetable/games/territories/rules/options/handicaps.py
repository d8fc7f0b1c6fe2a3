"""The elements, skills and cards that a study denies to one seat, with the option `without`."""

from sagetable.core.handicaps import Handicap, Handicaps
from sagetable.core.messages import msg
from sagetable.core.options import Options
from sagetable.core.steps import Seat
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import ELEMENTS, seat_label
from sagetable.games.territories.rules.options.deck_and_props import read_deck
from sagetable.games.territories.rules.options.without import NOTHING, REMOVABLES, things_without

_GROUPS = {"piece": "elements", "skill": "skills", "card": "cards"}


def _offered(players: int, options: Options) -> list[Handicap]:
    """All that some seat has, and that every seat can spare."""
    lacking, deck = things_without(options["without"], players), read_deck(options["deck"])
    pieces = [[each for each in ELEMENTS if each not in theirs] for theirs in lacking]
    return [
        Handicap(name, _GROUPS[kind], label)
        for name, (kind, label, subject) in REMOVABLES.items()
        if any(name not in theirs and subject not in theirs for theirs in lacking)
        and (deck[subject] if isinstance(subject, Card) else [name] not in pieces)
    ]


def _applied(options: Options, seat: Seat, name: str) -> Options:
    already = options.get("without", NOTHING)
    entry = f"{seat_label(seat)}.{name}"
    return {**options, "without": entry if already == NOTHING else f"{already}+{entry}"}


HANDICAPS = Handicaps(
    {"elements": msg("elements"), "skills": msg("skills"), "cards": msg("cards")},
    _offered,
    _applied,
    {
        "elements": msg("That seat is a piece short, so it is the differences that matter."),
        "cards": msg("That seat still draws the card, and may not play it."),
    },
)
