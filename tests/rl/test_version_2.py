"""Version 2 of Territories has `adept`'s moves, and tells an agent the rules."""

import runpy
from pathlib import Path

import numpy as np
import pytest

import sagetable
import sagetable.pettingzoo
from sagetable.core.options import Choice, Number
from sagetable.games.registry import GAMES
from sagetable.rl.environment_spec import checked_spec
from tests.rl.play import house_rule_game, kind_of
from tests.rl.test_documented_numbers import TERRITORIES, decoded, table
from tests.rl.test_signatures import CHANGED

BENCHMARK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/numbered_moves.py"))


def first_observation(players=2, agent="player_0", version=2, **options):
    env = sagetable.pettingzoo.env("territories", players, version=version, **options)
    observation = env.observe(agent)["observation"]
    assert observation in env.observation_space(agent)["observation"]
    return observation


@pytest.mark.parametrize("players", [2, 3, 4])
def test_nearly_every_move_of_adepts_has_a_number(players):
    games = [
        BENCHMARK["count_moves"](players, {**options, "rounds": 12}, games=1)
        for options in BENCHMARK["HOUSE_RULES"].values()
    ]
    moves, in_1, in_2 = (sum(counts[key] for counts in games) for key in ("moves", 1, 2))
    assert in_1 < 0.95 * moves <= in_2


@pytest.mark.parametrize("seed", range(9))
def test_every_deployment_and_return_that_a_bot_is_offered_has_a_number(seed):
    for moment in house_rule_game(seed, 2):
        if kind_of(moment) in ("deploy", "return"):
            view = moment.view(moment.seat)
            assert set(view.actions()) <= {moment.encoding.action(view, n) for n in moment.legal}


def test_the_versions_share_all_but_their_last_numbers_and_fields():
    one, two = (checked_spec("territories", 3, {}, version).encoding for version in (1, 2))
    assert one.tables[1].entries[:975] == two.tables[1].entries[:975]
    view = house_rule_game(1, 2)[-1].view(1)
    assert np.array_equal(one.observe(view), two.observe(view)[: len(one.layout.high)])


def test_the_rules_in_an_observation_are_as_documented():
    observation = first_observation(3, "player_1", deck="attack:9+storm-surge:2", **CHANGED)
    fields, expected = (
        decoded(observation, TERRITORIES + table("Rule field"), P=3),
        {
            "lengths": [170, 130, 135, 60, 85, 40],
            "side": [641],
            "full_hand": [5],
            "cards_a_round": [3],
            "periods": [2, 3],
            "last_round": [24],
            "deck": [9, 8, 8, 4, 4, 4, 4, 4, 1, 2, 1, 1],
            "fire": [0, 0, 1],
            "without_pieces": [[0, 1, 0, 0, 0], [0] * 5, [0] * 5],
            "without_skills": [[0] * 5, [0] * 5, [0, 0, 0, 1, 0]],
            "without_cards": [[0, 0, 0, 0, 0, 0, 1, 0]] * 3,
        },
    )
    assert {name: fields[name] for name in expected} == expected


def test_each_switch_is_where_documented():
    (holds,) = (row[2] for row in table("Rule field") if row[0] == "`switches`")
    for place, switch in enumerate(holds.split("`")[1::2]):
        name, value = switch.split("=")
        observation = first_observation(**{"forcing": False, name: value})
        fields = decoded(observation, TERRITORIES + table("Rule field"), P=2)
        assert np.flatnonzero(fields["switches"]).tolist() == [place]


@pytest.mark.parametrize("option", GAMES["territories"].options, ids=lambda option: option.name)
def test_every_value_of_every_option_shows_within_the_bounds(option):
    if isinstance(option, Choice):
        values = [each.value for each in option.alternatives]
    elif isinstance(option, Number):
        values = [option.least, option.most]
    else:
        changed = {**CHANGED, "deck": "attack:40"}
        values = [option.default(2), changed[option.name]]
    seen = {first_observation(**{option.name: value}).tobytes() for value in values}
    assert len(seen) == len(values)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_last_blocks_start_where_documented(players):
    env = sagetable.pettingzoo.env("territories", players, version=2)
    assert env.metadata["name"] == "sage_territories_v2"
    *blocks, counts = table("Version 2: 2 players")
    for *firsts, action, _ in blocks:
        assert env.action_meaning("player_0", int(firsts[players - 2])) == action.strip("`")
    assert env.action_space("player_0").n == int(counts[players - 2])


def test_a_move_with_no_path_or_no_skill_says_so():
    env = sagetable.pettingzoo.env("territories", version=2, without="wind-skill", deck="swap:40")
    numbers = {env.action_meaning("player_0", n): n for n in range(env.action_space("player_0").n)}
    env.reset(seed=0)
    with pytest.raises(sagetable.IllegalAction, match="First put all"):
        env.step(numbers["move wind n"])
    while not (mask := env.last()[0]["action_mask"])[numbers["wait"]]:
        env.step(mask.argmax())
    with pytest.raises(sagetable.IllegalAction, match="skill cannot add"):
        env.step(numbers["move wind n with gust"])
    with pytest.raises(sagetable.IllegalAction, match="no path for 'move wind close to nearest'"):
        env.step(numbers["move wind close to nearest"])


def test_an_unknown_version_lists_those_that_there_are():
    with pytest.raises(ValueError, match=r"no version '3' of territories\. Choose 1 or 2"):
        sagetable.pettingzoo.env("territories", version=3)
