"""Positions of The Sage of Territories, set out so that a test reads like a worked example.

Steps are a record's lines, with `ann`, `bo`, `cy` and `di` for `p1` to `p4`.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random

import pytest

from sagetable import IllegalAction
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import checked_setup
from sagetable.core.steps import Step
from sagetable.games.territories.definition import TERRITORIES
from sagetable.games.territories.policies.simple_levels import adept
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.components.cards import Card, minus
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.model.position import Clan
from sagetable.games.territories.rules.model.state import State
from sagetable.games.territories.rules.phases.declarations.declaring import Declarations
from sagetable.games.territories.rules.phases.rounds import EndRound, NewRound
from sagetable.games.territories.rules.phases.turns import PlayerTurn
from tests.conformance.territories import random_options

ANN, BO, CY, DI = range(4)
WIND, FIRE, WATER, EARTH, THUNDER = Element
EVERY_CARD = list(Card)
ATTACK, BLOCK, ANTI_BLOCK, REVIVE, DOUBLE_ATTACK, DOUBLE_MOVE, PAUSE, SWAP = EVERY_CARD[:8]
FUSION, STORM, EARTHQUAKE, JUDGMENT = EVERY_CARD[8:]
OUT = None
NAMES = ("Ann", "Bo", "Cy", "Di")

Pieces = Mapping[Element, tuple[int, int] | None]
_BACK_OF_THE_CAMP = ((-30, -30), (0, -30), (-30, 0), (0, 0), (30, -30))


def _with_labels(text: str) -> str:
    return re.sub(r"\b(ann|bo|cy|di)\b", lambda m: f"p{NAMES.index(m[0].title()) + 1}", text)


def _with_names(text: str) -> str:
    return re.sub(r"\bp([1-4])\b", lambda m: NAMES[int(m[1]) - 1].lower(), text)


class Scene:
    """A game in which the test says what chance does."""

    def __init__(self, game: RunningGame) -> None:
        self.game = game
        self.events = []  # since the scene was set

    def play(self, *lines: str) -> "Scene":
        """Take steps such as `"ann move wind 200,150"` or `"draw bo block"`."""
        for line in lines:
            self.events += self.game.apply(self._step(line)).events
        return self

    def declare(self, *lines: str) -> "Scene":
        """The whole phase: these declarations in this order, and otherwise passes."""
        for line in lines:
            self.pass_to(self._step(line).seat).play(line)
        return self.pass_to(None)

    def pass_to(self, seat: int | None) -> "Scene":
        """Players pass until this one is asked to declare, or the phase is over."""
        while self.decision == "declare" and self.to_act != (seat,):
            self.play(f"p{self.to_act[0] + 1} pass")
        return self

    def finish_round(self) -> "Scene":
        """Everybody passes, waits and declines, until chance must move or someone must choose."""
        this_round = self.json["round"]
        while self.to_act and self.json["round"] == this_round:
            seat = self.to_act[0]
            if (idling := self.game.rules.idle_action(self.view(seat))) is None:
                break
            self.play(f"p{seat + 1} {idling}")
        return self

    def next_round(self, first: int = ANN) -> "Scene":
        """Finish this round and begin the next, with plain cards for the refills."""
        self.finish_round().play(f"throw-off p{first + 1}")
        while draws := [each for each in self.odds if each.startswith("draw")]:
            self.play(next(each for each in draws if Card(each.split()[2]) in EVERY_CARD[:8]))
        return self

    def refusal(self, line: str) -> tuple[str, str]:
        """The rule and the reason for which the step is refused."""
        before = self.game.state
        with pytest.raises(IllegalAction) as caught:
            self.game.apply(self._step(line))
        assert self.game.state == before
        return caught.value.rule, caught.value.reason

    def rule_against(self, line: str) -> str:
        return self.refusal(line)[0]

    def view(self, seat: int | None):
        return self.game.view(seat)

    def at(self, seat: int, element: Element) -> tuple[int, int] | None:
        return self.game.state.position.field.spots.get(Piece(seat, element))

    def on_table(self, seat: int, element: Element) -> bool:
        return self.at(seat, element) is not None

    def hand(self, seat: int) -> list[str]:
        return self.view(seat).to_json()["hand"]

    def clan(self, seat: int) -> dict:
        return self.json["clans"][seat]

    def choices(self, seat: int) -> list[str]:
        return [_with_names(str(action)) for action in self.view(seat).actions()]

    def happened(self, kind: str) -> list[dict]:
        """The public facts of each event of that kind."""
        return [dict(event.facts) for event in self.events if event.kind == kind]

    @property
    def json(self) -> dict:
        return self.view(None).to_json()

    @property
    def to_act(self) -> tuple[int, ...]:
        return self.game.to_act

    @property
    def decision(self) -> str | None:
        return self.json["decision"]

    @property
    def asked(self) -> tuple:
        """The kind of decision and who owes it: `("act", ANN)`."""
        return self.decision, *self.to_act

    @property
    def odds(self) -> dict[str, int]:
        """The weight of each outcome that chance could give now."""
        odds = self.game.rules.odds(self.game.state)
        weighted = zip(odds.outcomes, odds.weights, strict=True) if odds else ()
        return {_with_names(str(outcome)): weight for outcome, weight in weighted}

    @property
    def out(self) -> set[str]:
        """The knocked-out pieces, such as `bo.fire`."""
        return {_with_names(piece["id"]) for piece in self.json["pieces"] if piece["at"] is None}

    @property
    def points(self) -> list[int]:
        return [clan["knockouts"] for clan in self.json["clans"]]

    @property
    def winner(self) -> int | None:
        return self.game.winner

    @property
    def said(self) -> list[str]:
        """The log, as a spectator reads it."""
        describe = self.game.setup.narrator.describe
        return [describe(event.seen_by(()), self.game.setup.names) for event in self.events]

    def _step(self, line: str) -> Step:
        return TERRITORIES.notation.read_line(self.game.state, _with_labels(line), True)[0]


def only(pieces: Pieces) -> Pieces:
    """These pieces, with the player's others knocked out."""
    return {**dict.fromkeys(Element, OUT), **pieces}


def opening(players: int = 2, **options: object) -> Scene:
    """An empty table, with Ann about to deploy."""
    return Scene(RunningGame(checked_setup(TERRITORIES, NAMES[:players], options)))


def scene(
    ann: Pieces | None = None,
    bo: Pieces | None = None,
    cy: Pieces | None = None,
    di: Pieces | None = None,
    *,
    players: int = 2,
    hands: Sequence[Sequence[Card]] = (),
    round: int = 1,
    first: int | None = ANN,
    undrawn: Sequence[Card] | None = None,
    shared: Card | None = None,
    points: Sequence[int] = (0, 0, 0, 0),
    open_hands: bool = False,
    **options: object,
) -> Scene:
    """A round about to have its declarations; with `first=None`, about to have its throw-off.

    Pieces not named stand at the back of their camp, and hands not given are empty. The other
    cards are undrawn, unless `undrawn` says which are: then the rest are discards.
    """
    players = max(players, len(hands), 3 * (cy is not None), 4 * (di is not None))
    game = opening(players, hands="open" if open_hands else "hidden", **options).game
    position, secrets = game.state
    held = tuple(tuple(sorted(hands[s])) if s < len(hands) else () for s in range(players))
    placed = [*(card for hand in held for card in hand), *([shared] if shared else [])]
    rest = minus(secrets.deck, placed)
    deck = rest if undrawn is None else tuple(sorted(undrawn))
    discards = minus(rest, deck)
    assert sorted([*placed, *deck, *discards]) == list(secrets.deck), "no such cards in this deck"
    order = tuple(((first or 0) + later) % players for later in range(players))
    agenda = (
        (NewRound(),) if first is None else (Declarations(), *map(PlayerTurn, order), EndRound())
    )
    position = position._replace(
        field=_laid_out(position.field, (ann, bo, cy, di)),
        clans=tuple(Clan(len(hand), points[seat]) for seat, hand in enumerate(held)),
        order=order,
        round=round - (first is None),
        undrawn=len(deck),
        discards=discards,
        shared=shared,
        agenda=agenda,
    )
    builder = StateBuilder(State(position, secrets._replace(deck=deck, hands=held)))
    builder.run_until_waiting()
    game.state = builder.state()
    return Scene(game)


@cache
def fighting_states(seed: int) -> list[State]:
    """Every state of a game among adepts, with 2 to 4 players and options drawn from the seed."""
    random = Random(seed)
    game = opening(2 + seed % 3, **{**random_options(random), "rounds": 9}).game
    states = [game.state]
    while game.winner is None:
        seat = game.to_act[0]
        states += [each.state for each in game.play(seat, adept(game.view(seat), random), seed)]
    return states


def _laid_out(field, named: Sequence[Pieces | None]):
    for seat, (x, y) in enumerate(field.camps):
        across, down = (1 if each < field.side / 2 else -1 for each in (x, y))
        for element, (dx, dy) in zip(Element, _BACK_OF_THE_CAMP, strict=True):
            spot = (named[seat] or {}).get(element, (x + across * dx, y + down * dy))
            if spot is not OUT:
                assert field.is_free(spot, field.obstacles()), f"{spot} is not a free spot"
                field = field.with_spots({Piece(seat, element): spot})
    return field
