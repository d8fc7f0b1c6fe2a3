"""What the public API promises of every game in the catalogue."""

import copy
import pickle
from random import Random

import pytest

import sagetable
from sagetable.bots.levels import LEVELS
from tests.conformance.random_games import Case, cases, viewers

every_case = pytest.mark.parametrize("case", cases(variants=3), ids=str)


def start(case: Case, seed: int) -> sagetable.Game:
    return sagetable.new_game(case.game, case.players, seed, **case.options)


def play_on(game: sagetable.Game, decisions: int, seed: int) -> sagetable.Game:
    random = Random(seed)
    for _ in range(decisions):
        if not game.is_over:
            seat = random.choice(game.to_act)
            game.play(seat, random.choice(game.actions(seat)))
    return game


def everything(game: sagetable.Game, case: Case) -> tuple:
    views = [game.view(seat).to_json() for seat in viewers(case)]
    return game.record(), game.to_act, game.winner, views


@every_case
def test_the_same_seed_gives_the_same_game(case: Case):
    first, second = (play_on(start(case, seed=5), 60, seed=1) for _ in range(2))
    assert everything(first, case) == everything(second, case)


@pytest.mark.parametrize("case", cases(variants=1), ids=str)
def test_another_seed_or_none_gives_another_game(case: Case):
    records = {play_on(start(case, seed), 60, seed=1).record() for seed in (5, 6, None, None)}
    assert len(records) == 4


@every_case
@pytest.mark.parametrize("way", ["copy", "deepcopy", "pickle", "record"])
def test_a_twin_is_equal_and_separate_and_carries_on_alike(case: Case, way):
    make_twin = {
        "copy": copy.copy,
        "deepcopy": copy.deepcopy,
        "pickle": lambda game: pickle.loads(pickle.dumps(game)),
        "record": lambda game: sagetable.load(game.record(), seed=case.seed),
    }[way]
    game = start(case, case.seed)
    for stretch in (1, 2, 7, 40, 0):
        before, twin = everything(game, case), make_twin(game)
        assert everything(twin, case) == before
        play_on(twin, stretch, seed=stretch)
        assert everything(game, case) == before
        assert everything(play_on(game, stretch, seed=stretch), case) == everything(twin, case)


@every_case
@pytest.mark.parametrize("level", LEVELS)
def test_every_bot_plays_legally_from_a_view_and_changes_nothing_by_thinking(case: Case, level):
    game, bot = start(case, case.seed), sagetable.new_bot(level, seed=1)
    for decision in range(30):
        if game.is_over:
            break
        seat, before = game.to_act[-1], game.record()
        view = game.view(seat)
        seen = view.to_json()
        action = bot.choose(view)
        assert game.view(seat).to_json() == seen
        game.play(seat, str(action) if decision % 2 else action)
        assert game.record() != before
        play_on(game, decision % 3, seed=decision)  # to reach the later game sooner
