"""The two options with a structure of their own: the deck's cards, and the props on the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sagetable.core.errors import quoted
from sagetable.core.messages import Message, listed, msg, msg_plural
from sagetable.core.options import Option, Options, Value, whole_number, written
from sagetable.core.steps import Json
from sagetable.games.territories.rules.components.cards import DECKS, EVENTS, Card
from sagetable.games.territories.rules.geometry.battlefield import (
    CAMP_REACH,
    PIECE_RADIUS,
    SIDES,
    camps_for,
)
from sagetable.games.territories.rules.geometry.measuring import Circle, squared_distance
from sagetable.games.territories.rules.options.numbers import LONGEST_SIDE, SHORTEST_SIDE

MOST_COPIES = 40
MOST_PROPS = 12
_PROP_RADII = range(10, 101)
_CAMP_CLEARANCE = CAMP_REACH + PIECE_RADIUS
NO_PROPS = "none"


@dataclass(frozen=True, kw_only=True)
class DeckOption(Option):
    """48, 40, or counts that change the 48-card deck: `attack:12+swap:0`, or a dict."""

    def read(self, given: object, players: int) -> Value:
        counts = read_deck(given)
        spelled = "+".join(f"{card}:{count}" for card, count in counts.items())
        return next((size for size, deck in DECKS.items() if deck == counts), spelled)

    def check(self, options: Options, players: int) -> None:
        counts, dealt = read_deck(options[self.name]), int(options["hand_size"]) * players
        if (held := sum(n for card, n in counts.items() if card not in EVENTS)) < dealt:
            raise ValueError(
                msg(
                    "The deck needs at least {cards} cards that are not events, to deal {players} "
                    "hands of {size}. This one has {held}.",
                    held=held,
                    size=options["hand_size"],
                    cards=dealt,
                    players=players,
                )
            )

    def in_words(self, value: Value) -> str:
        counts = read_deck(value)
        size = sum(counts.values())
        if value in DECKS:
            return msg_plural("Deck: {count} card.", "Deck: {count} cards.", size)
        changes = (_changed_count(card, n) for card, n in counts.items() if n != DECKS[48][card])
        return msg_plural(
            "Deck: {count} card, with {changes}.",
            "Deck: {count} cards, with {changes}.",
            size,
            changes=listed(changes, "and"),
        )

    def parts(self, value: Value) -> Mapping[str, int]:
        return {str(card): copies for card, copies in read_deck(value).items()}

    def form_field(self) -> Mapping[str, Json]:
        return {
            "kind": "deck",
            "cards": [{"name": str(card), "label": card.label} for card in Card],
            "decks": {str(size): list(deck.values()) for size, deck in DECKS.items()},
            "max": MOST_COPIES,
        }


def _changed_count(card: Card, copies: int) -> Message:
    usual = DECKS[48][card]
    if copies == 0:
        return msg("no {card} (usually {usual})", card=card.label, usual=usual)
    return msg("{copies} {card} (usually {usual})", copies=copies, card=card.label, usual=usual)


def read_deck(given: object) -> Mapping[Card, int]:
    """The copies of each card. Raises `ValueError` if the option cannot be read."""
    if isinstance(given, Mapping):
        given = "+".join(f"{card}:{count}" for card, count in given.items())
    text = written(given)
    if (size := whole_number(text)) is not None and size in DECKS:
        return DECKS[size]
    counts: dict[Card, int] = {}
    for entry in text.split("+"):
        name, colon, copies = (part.strip() for part in entry.partition(":"))
        name = name.replace("_", "-").replace(" ", "-")
        if not colon:
            raise ValueError(
                msg(
                    "Option deck must be 48, 40 or counts like attack:12+swap:0, not {given}.",
                    given=quoted(given),
                )
            )
        if name not in DECKS[48]:
            raise ValueError(
                msg(
                    "The deck has no card {given}. Choose {cards}.",
                    given=quoted(name),
                    cards=listed(Card),
                )
            )
        if name in counts:
            raise ValueError(msg("Option deck counts {card} twice.", card=name))
        count = whole_number(copies)
        if count is None or count > MOST_COPIES:
            raise ValueError(
                msg(
                    "The deck holds 0 to {most} of {card}, not {given}.",
                    most=MOST_COPIES,
                    card=name,
                    given=quoted(copies),
                )
            )
        counts[Card(name)] = count
    return {**DECKS[48], **counts}


@dataclass(frozen=True, kw_only=True)
class PropsOption(Option):
    """`none`, or x/y/radius for each prop: `300/300/40+200/400/25`, or a list of triples."""

    def read(self, given: object, players: int) -> Value:
        props = read_props(given)
        if len(props) > MOST_PROPS:
            raise ValueError(
                msg(
                    "There can be {most} props at most, not {given}.",
                    most=MOST_PROPS,
                    given=len(props),
                )
            )
        return "+".join(f"{x}/{y}/{radius}" for x, y, radius in props) or NO_PROPS

    def check(self, options: Options, players: int) -> None:
        for prop in read_props(options[self.name]):
            _check_prop(prop, players, int(options["side"]))

    def in_words(self, value: Value) -> str:
        widths = [2 * radius for _, _, radius in read_props(value)]
        if not widths:
            return self.explain(value)
        least, most = min(widths), max(widths)
        across = least if least == most else msg("{least} to {most}", least=least, most=most)
        return msg_plural(
            "Props: A boulder, {across} mm across, that pieces must go round.",
            "Props: {count} boulders, {across} mm across, that pieces must go round.",
            len(widths),
            across=across,
        )

    def form_field(self) -> Mapping[str, Json]:
        return {
            "kind": "props",
            "tables": {str(n): {"side": s, "camps": camps_for(n, s)} for n, s in SIDES.items()},
            "max": MOST_PROPS,
            "radii": [_PROP_RADII[0], _PROP_RADII[-1]],
            "sides": [SHORTEST_SIDE, LONGEST_SIDE],
            "clearance": _CAMP_CLEARANCE,
        }


def read_props(given: object) -> tuple[Circle, ...]:
    """Each prop's circle. Raises `ValueError` if the option cannot be read."""
    if isinstance(given, Sequence) and not isinstance(given, str):
        given = "+".join(
            "/".join(map(str, prop)) if isinstance(prop, tuple | list) else str(prop)
            for prop in given
        )
    if written(given) in ("", NO_PROPS):
        return ()
    props = []
    for entry in written(given).split("+"):
        match [whole_number(part.strip()) for part in entry.split("/")]:
            case [int(x), int(y), int(radius)]:
                props.append(Circle(x, y, radius))
            case _:
                raise ValueError(
                    msg(
                        "Option props must be none, or x/y/radius in whole millimetres for each "
                        "prop, like 300/300/40+200/400/25, not {given}.",
                        given=quoted(entry),
                    )
                )
    return tuple(props)


def _check_prop(prop: Circle, players: int, side: int) -> None:
    x, y, radius = prop
    if radius not in _PROP_RADII:
        raise ValueError(msg("A prop's radius is 10 to 100 mm, not {radius}.", radius=radius))
    if max(x, y) > side:
        raise ValueError(
            msg(
                "The prop at {x},{y} is off the table, which is {side} mm wide.",
                x=x,
                y=y,
                side=side,
            )
        )
    least = _CAMP_CLEARANCE + radius
    if any(squared_distance((x, y), camp) < least * least for camp in camps_for(players, side)):
        raise ValueError(
            msg(
                "The prop at {x},{y} is too near a camp: its centre must be {least} mm from each.",
                x=x,
                y=y,
                least=least,
            )
        )
