"""The Sage of Territories for the conformance suite: its options, and what must always hold.

The numbers here come from the rulebook, not from the engine's constants.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from math import ceil, dist
from random import Random

from sagetable.core.events import Moment
from sagetable.core.setup import Setup
from sagetable.games.territories.rules.model.actions import Move

_PLAIN = (
    "attack",
    "block",
    "anti-block",
    "revive",
    "double-attack",
    "double-move",
    "pause",
    "swap",
)
_EVENTS = ("elemental-fusion", "storm-surge", "earthquake-revival", "thunder-judgment")
_DECKS = {48: (8, 8, 8, 4, 4, 4, 4, 4, 1, 1, 1, 1), 40: (8, 8, 8, 3, 2, 3, 2, 2, 1, 1, 1, 1)}
_ELEMENTS = ("wind", "fire", "water", "earth", "thunder")
_EVERY_CAMP = ((50, 50), (550, 550), (700, 224), (224, 700), (850, 50), (50, 850))
_MAIN_ACTIONS = {"attack", "double-attack", "torrent", "double-move"}


def random_options(random: Random) -> dict[str, object]:
    """Options that suit any number of players."""
    values = {
        "tiebreak": ["throw", "knockouts"],
        "throws": ["auto", "auto", "played"],
        "fire": ["throw", "dice"],
        "hands": ["hidden", "open"],
        "forcing": [True, False],
        "deck": [48, 40, _random_deck(random), _random_deck(random)],
        "events": ["deck", "pile"],
        "reshuffles": [0, 1, 2, 5, 99],
        "rounds": range(1, 21),
        "props": [_random_props(random)],
    }
    return {name: random.choice(each) for name, each in values.items() if random.random() < 0.8}


def random_house_rules(random: Random) -> dict[str, object]:
    """`random_options`, with the numbers, the other readings and `without` varied too."""
    values = {
        "fire": ["once"],
        "double_cost": ["pair"],
        "block_doubles": [True],
        "earth": ["strikes"],
        "shock": ["unblocked"],
        "range": [40, 100, 250, 400, 1000],
        "close_range": [40, 50, 200, 600],
        "move": [10, 50, 200, 700],
        "double_move": [0, 50, 200],
        "gust": [0, 25, 100],
        "push": [0, 50, 200, 1000],
        "hand_size": [1, 2, 3, 6, 8],
        "cards_a_round": [1, 3, 4, 6],
        "event_every": [0, 1, 2, 8],
        "underdogs_every": [0, 1, 3, 10],
        "side": [450, 451, 533, 1200, 2000],
        "without": [_random_without(random)],
    }
    changed = {name: random.choice(each) for name, each in values.items() if random.random() < 0.4}
    options = {**random_options(random), **changed}
    if "side" in options:  # the props were placed for the usual camps
        options["props"] = [(options["side"] // 2, options["side"] // 2, 10)][
            : options["side"] > 500
        ]
    if options.get("hand_size", 4) > 4:
        options.pop("deck", None)
    return options


def _random_without(random: Random) -> list[str]:
    pieces = random.sample(_ELEMENTS, 4)  # everyone keeps one
    names = [*pieces, *(f"{element}-skill" for element in _ELEMENTS), *_PLAIN]
    return [random.choice(["", "p1.", "p2."]) + name for name in random.sample(names, 5)]


def _is_without(setup: Setup, seat: int, name: str) -> bool:
    return not {name, f"p{seat + 1}.{name}"}.isdisjoint(setup.options["without"].split("+"))


def _random_deck(random: Random) -> dict[str, int]:
    counts = {card: random.choice([0, 1, 2, 4, 8, 12]) for card in _PLAIN}
    counts[random.choice(_PLAIN)] += max(0, 16 - sum(counts.values()))
    return {**counts, **{event: random.choice([0, 1, 1, 3]) for event in _EVENTS}}


def _random_props(random: Random) -> list[tuple[int, int, int]]:
    tries = [
        (random.randint(0, 600), random.randint(0, 600), random.randint(10, 100))
        for _ in range(random.randint(1, 12))
    ]
    return [(x, y, r) for x, y, r in tries if all(dist((x, y), c) >= 165 + r for c in _EVERY_CAMP)]


def choose(view, random: Random):
    """Any listed action, but moves lean to the middle: otherwise the clans seldom meet."""
    actions = view.actions()
    action = random.choice(actions)
    if not isinstance(action, Move) or random.random() < 0.2:
        return action
    middle = (view.position.field.side / 2,) * 2
    moves = [each for each in actions if isinstance(each, Move)]
    return min(random.choices(moves, k=12), key=lambda move: dist(move.corners[-1], middle))


def check_moment(setup: Setup, moment: Moment) -> None:
    position, secrets = moment.state
    _cards_are_conserved(setup, position, secrets)
    _pieces_stand_free(
        setup.options["side"], setup.options["props"], tuple(position.field.spots.values())
    )
    _memories_are_true(secrets)
    assert not any(_is_without(setup, *piece) for piece in position.field.spots)
    assert position.round <= setup.options["rounds"]
    assert 0 <= position.reshuffles <= setup.options["reshuffles"]
    assert position.paused_pieces | position.paused_pieces_next <= position.field.spots.keys()
    if position.round:
        _the_winner_is_the_right_one(position)


@lru_cache(maxsize=8)
def _whole_deck(deck: int | str, events: str) -> list[str]:
    if deck in _DECKS:
        counts = zip(_PLAIN + _EVENTS, _DECKS[deck], strict=True)
    else:
        counts = (entry.split(":") for entry in deck.split("+"))
    cards = [card for card, copies in counts for _ in range(int(copies))]
    return sorted(card for card in cards if events == "deck" or card in _PLAIN)


def _cards_are_conserved(setup: Setup, position, secrets) -> None:
    held = [card for hand in secrets.hands for card in hand]
    cards = [*secrets.deck, *held, *position.discards, *position.declared_cards]
    cards += [card for _, card in position.set_aside] + [position.shared] * bool(position.shared)
    assert sorted(cards) == _whole_deck(setup.options["deck"], setup.options["events"])
    assert set(held).isdisjoint(_EVENTS)
    assert position.undrawn == len(secrets.deck)
    assert [clan.hand_size for clan in position.clans] == list(map(len, secrets.hands))


@lru_cache(maxsize=8)  # most steps move nothing
def _pieces_stand_free(side: int, props: str, spots: tuple[tuple[int, int], ...]) -> None:
    assert all(type(c) is int and 15 <= c <= side - 15 for spot in spots for c in spot)
    assert all(dist(one, other) >= 30 for one, other in combinations(spots, 2))
    for prop in props.split("+") if props != "none" else ():
        x, y, radius = map(int, prop.split("/"))
        assert all(dist(spot, (x, y)) >= radius + 15 for spot in spots)


def _memories_are_true(secrets) -> None:
    for by_holder in secrets.remembered:
        for sure_of, hand in zip(by_holder, secrets.hands, strict=True):
            assert all(sure_of.count(card) <= hand.count(card) for card in sure_of)


def _the_winner_is_the_right_one(position) -> None:
    counts = Counter(piece.seat for piece in position.field.spots)
    assert (len(counts) == 1) == (position.ending == "last-standing")
    assert position.winner is None or counts[position.winner] == max(counts.values())


def check_game(setup: Setup, moments: Sequence[Moment]) -> None:
    """The limits of each round, counted from what happened rather than from the engine's tally."""
    used: dict[int, Counter] = defaultdict(Counter)
    for before, moment in pairwise(moments):
        seat, action = moment.step
        if seat is not None:
            _count_decision(setup, used[seat], before.state.position, seat, action)
        for event in moment.events:
            if event.kind == "round":
                _check_limits(setup, used)
                used.clear()
            elif event.kind == "lapse":
                tally = used[int(event.facts["piece"][1]) - 1]
                tally["skills"] -= tally.pop("refundable skills", 0)
                tally["actions"] -= 1
    _check_limits(setup, used)


def _count_decision(setup: Setup, tally: Counter, position, seat: int, action) -> None:
    decision, words = position.agenda[0].kind, str(action).split()
    verb = words[0]
    if decision == "declare" and verb != "pass":
        with_skill = verb == "attack" and "with" in words
        tally["cards"] += 2 if verb == "double-attack" else 1
        tally["strikes or Double Moves"] += verb in _MAIN_ACTIONS
        tally["actions"] += verb in _MAIN_ACTIONS - {"double-move"}
        tally["Revives"] += verb in ("revive", "torrent")
        tally["skills"] += with_skill or verb == "torrent"
        tally["refundable skills"] += with_skill
        tally["Double Moves"] += verb == "double-move"
        assert not _is_without(setup, seat, "revive" if verb == "torrent" else verb)
        assert not (with_skill and _is_without(setup, seat, f"{words[1]}-skill"))
        assert verb in ("block", "anti-block") or not tally["forced events"]
    elif decision == "react":
        tally["skills"] += verb != "decline"
    elif decision == "force":
        tally["forced events"] += verb == "force"
    elif decision == "act":
        tally["actions"] += 1
    if verb == "move":
        path = (position.field.spots[seat, action.element], *action.corners)
        length = sum(ceil(dist(start, end)) for start, end in pairwise(path))
        move, double, gust = (setup.options[name] for name in ("move", "double_move", "gust"))
        gust *= action.element == "wind" and not _is_without(setup, seat, "wind-skill")
        reach = move + double * (decision == "act") * tally["Double Moves"]
        assert length <= reach + gust * (decision == "act")
        tally["skills"] += length > reach


def _check_limits(setup: Setup, used: dict[int, Counter]) -> None:
    for seat, tally in used.items():
        for what, count in tally.items():
            assert count <= (setup.options["cards_a_round"] if what == "cards" else 1), (
                f"seat {seat} had {count} {what}"
            )
