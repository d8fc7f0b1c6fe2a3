"""Trained agents rely on each version. If a digest changes, make a new one; do not edit it."""

import hashlib
from random import Random

import pytest

import sagetable.pettingzoo
from sagetable.rl.environment_spec import checked_spec
from tests.rl.play import EVERY_TABLE, play_on

OPTIONS = {"stones": {"captures": "claim"}, "territories": {"rounds": 12, "throws": "played"}}
# The numbering, the layout, and a seeded game: its observations, masks and the spots moved to.
VERSION_1 = {
    ("stones", 2): ("2fb158c370", "77980ffc93", "604047fdc2"),
    ("stones", 3): ("0fc960e287", "6b4fe0a159", "bc99b74f24"),
    ("stones", 4): ("9088573975", "77980ffc93", "de04b05325"),
    ("stones", 5): ("688b00407e", "d40a69d85f", "9909ed9f8b"),
    ("stones", 6): ("5ea601b858", "1803179ab7", "4c8ea454e5"),
    ("territories", 2): ("b024425147", "547a8f8cd7", "bc3af7a0d7"),
    ("territories", 3): ("8769c95733", "9334067d4e", "02914db802"),
    ("territories", 4): ("7c0a39e3a4", "8c8c70ec1c", "a3cdf88633"),
}
CHANGED = {
    "range": 170,
    "close_range": 130,
    "move": 135,
    "double_move": 60,
    "gust": 85,
    "push": 40,
    "hand_size": 5,
    "cards_a_round": 3,
    "event_every": 2,
    "underdogs_every": 3,
    "side": 641,
    "fire": "once",
    "double_cost": "pair",
    "block_doubles": True,
    "earth": "strikes",
    "shock": "unblocked",
    "without": "p2.fire+p1.earth-skill+pause",
    "props": "320/320/45",
}
VERSION_2 = {
    (2, "usual"): ("8697609b1c", "777966cf65", "6eedc5a9b6"),
    (2, "changed"): ("8697609b1c", "ac92c11d4e", "0dd8de18d5"),
    (3, "changed"): ("e997bec1dd", "b9c737ef53", "a5d3edabee"),
    (4, "usual"): ("93251f7796", "4ba3cec75f", "8b3952d3b2"),
}


def digest(*parts):
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:10]


def every_action(env):
    """A seeded game, with the spots and paths of every legal number, taken or not."""
    encoding, random = env._spec.encoding, Random(1)
    while env.agents:
        for view in map(env._game.view, env._game.to_act):
            yield [str(encoding.action(view, number)) for number in encoding.legal(view)]
        yield play_on(env, random, steps=1)


def signature(game, players, version, options):
    encoding = checked_spec(game, players, options, version).encoding
    numbers = range(encoding.action_count)
    meanings = [[encoding.meaning(seat, n) for n in numbers] for seat in range(players)]
    env = sagetable.pettingzoo.env(game, players, version=version, **options)
    env.reset(seed=1)
    return (
        digest(meanings, list(map(str, encoding.outcomes))),
        digest(list(map(tuple, encoding.layout.fields)), encoding.layout.high.dtype.name),
        digest(play_on(env, Random(1))) if version == 1 else digest(*every_action(env)),
    )


@pytest.mark.parametrize(("game", "players"), EVERY_TABLE)
def test_version_1_never_changes(game, players):
    assert signature(game, players, 1, OPTIONS[game]) == VERSION_1[game, players]


@pytest.mark.parametrize(("players", "rules"), VERSION_2)
def test_version_2_never_changes(players, rules):
    options = {**OPTIONS["territories"], **(CHANGED if rules == "changed" else {})}
    assert signature("territories", players, 2, options) == VERSION_2[players, rules]
