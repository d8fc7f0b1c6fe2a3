"""The option `without`, which takes pieces, skills and cards from everyone or from one seat."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sagetable.core.errors import IllegalAction, quoted
from sagetable.core.messages import Message, joined, listed, msg
from sagetable.core.options import Option, Value, written
from sagetable.core.steps import Json, Seat
from sagetable.games.territories.rules.components.cards import EVENTS, HAND_CARDS, Card
from sagetable.games.territories.rules.components.pieces import (
    ELEMENTS,
    Element,
    Piece,
    seat_label,
)

NOTHING = "nothing"


class Removable(NamedTuple):
    """Something that a seat can play without."""

    kind: Literal["piece", "skill", "card"]
    label: Message
    subject: Element | Card


REMOVABLES: Mapping[str, Removable] = {
    **{str(each): Removable("piece", each.label, each) for each in ELEMENTS},
    **{
        f"{each}-skill": Removable("skill", msg("{element}'s skill", element=each.label), each)
        for each in ELEMENTS
    },
    **{
        str(card): Removable("card", msg("the {card} card", card=card.label), card)
        for card in HAND_CARDS
    },
}


class Without(NamedTuple):
    """What has been taken away. A skill is named by the piece that has lost it."""

    pieces: frozenset[Piece] = frozenset()
    skills: frozenset[Piece] = frozenset()
    cards: frozenset[tuple[Seat, Card]] = frozenset()


@dataclass(frozen=True, kw_only=True)
class WithoutOption(Option):
    """`nothing`, or names joined by `+`, as in `p2.fire+swap`, or a list of such names."""

    def read(self, given: object, players: int) -> Value:
        taken = _taken(given, players)
        for seat in range(players):
            if all((seat, element) in taken for element in ELEMENTS):
                raise ValueError(
                    msg(
                        "Option without leaves {player} with no piece. Each player needs one.",
                        player=seat_label(seat).upper(),
                    )
                )
        return "+".join(_entries(taken, players)) or NOTHING

    def in_words(self, value: Value) -> str:
        if value == NOTHING:
            return self.explain(value)
        things = listed(map(_entry_in_words, str(value).split("+")), "and")
        return msg("Played without {things}.", things=things)

    def in_words_for(self, value: Value, names: Sequence[str]) -> str:
        if value == NOTHING:
            return self.explain(value)
        things: dict[str, list[Message]] = {}
        for entry in str(value).split("+"):
            label, _, name = entry.rpartition(".")
            things.setdefault(label, []).append(REMOVABLES[name].label)
        players = {seat_label(seat): name for seat, name in enumerate(names)}
        return joined([_sentence(players.get(label), things[label]) for label in sorted(things)])

    def reseated(self, value: Value, old_seats: Sequence[Seat]) -> Value:
        players = len(old_seats)
        taken = {(old_seats.index(seat), name) for seat, name in _taken(value, players)}
        return "+".join(_entries(taken, players)) or NOTHING

    def form_field(self) -> Mapping[str, Json]:
        things: list[Json] = [
            {"name": name, "kind": each.kind, "label": each.label}
            for name, each in REMOVABLES.items()
        ]
        return {"kind": "without", "things": things}


def read_without(given: object, players: int) -> Without:
    taken = [(seat, REMOVABLES[name]) for seat, name in _taken(given, players)]
    return Without(
        frozenset(Piece(s, Element(each.subject)) for s, each in taken if each.kind == "piece"),
        frozenset(Piece(s, Element(each.subject)) for s, each in taken if each.kind == "skill"),
        frozenset((s, Card(each.subject)) for s, each in taken if each.kind == "card"),
    )


def things_without(given: object, players: int) -> list[list[str]]:
    """By seat, the names of all that it plays without."""
    taken = _taken(given, players)
    return [[name for name in REMOVABLES if (seat, name) in taken] for seat in range(players)]


def why_absent(piece: Piece) -> IllegalAction:
    reason = msg(
        "By a house rule, {player} plays without {element}.",
        player=seat_label(piece.seat).upper(),
        element=piece.element.label,
    )
    return IllegalAction("T1", reason)


def why_no_skill(element: Element) -> IllegalAction:
    reason = msg("By a house rule, your {element} has no skill.", element=element.label)
    return IllegalAction("T23", reason)


def _taken(given: object, players: int) -> set[tuple[Seat, str]]:
    """Each seat with each name that it loses. Raises `ValueError` if the option cannot be read."""
    if isinstance(given, Sequence) and not isinstance(given, str):
        given = "+".join(map(str, given))
    if written(given) in ("", "none", NOTHING):
        return set()
    seats = {seat_label(seat): seat for seat in range(players)}
    taken: set[tuple[Seat, str]] = set()
    for entry in written(given).split("+"):
        label, dot, name = (part.strip() for part in entry.rpartition("."))
        if dot and label not in seats:
            raise ValueError(
                msg(
                    "Option without names the seat {given}. This game's seats are {seats}.",
                    given=quoted(label),
                    seats=listed(seats, "and"),
                )
            )
        name = _checked_name(name.replace("_", "-").replace(" ", "-"))
        taken |= {(seat, name) for seat in ([seats[label]] if dot else range(players))}
    return taken


def _checked_name(name: str) -> str:
    if name in EVENTS:
        raise ValueError(
            msg("An event is never held. To play without it, use deck={event}:0.", event=name)
        )
    if name not in REMOVABLES:
        raise ValueError(
            msg(
                "Option without takes pieces, skills and cards, joined by +, like p2.fire+swap. "
                "There is no {given}: choose {choices}.",
                given=quoted(name),
                choices=listed(REMOVABLES),
            )
        )
    return name


def _entries(taken: set[tuple[Seat, str]], players: int) -> Iterator[str]:
    """The one spelling, so that equal choices compare equal."""
    for name in REMOVABLES:
        seats = [seat for seat in range(players) if (seat, name) in taken]
        yield from [name] if len(seats) == players else (f"{seat_label(s)}.{name}" for s in seats)


def _sentence(player: str | None, things: Sequence[Message]) -> Message:
    if player is None:
        return msg("Everyone plays without {things}.", things=listed(things, "and"))
    return msg("{player} plays without {things}.", player=player, things=listed(things, "and"))


def _entry_in_words(entry: str) -> Message:
    label, _, name = entry.rpartition(".")
    thing = REMOVABLES[name].label
    return msg("{thing} for player {number}", thing=thing, number=label[1:]) if label else thing
