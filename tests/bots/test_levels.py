"""Bots are repeatable, and have no hand in the dice."""

import pytest

from sagetable import new_bot, new_game
from sagetable.bots.levels import LEVELS
from sagetable.bots.seating import bot_seed, seat_names


def turns(level, bot_seed, hints=False):
    game, bot = new_game("stones", 3, seed=4, stones=6), new_bot(level, bot_seed)
    while not game.is_over:
        view = game.view(game.to_act[0])
        if hints:
            new_bot("adept").choose(view)
        game.play(game.to_act[0], bot.choose(view))
    return game.record().split("\n\n")[1].splitlines()


@pytest.mark.parametrize("level", LEVELS)
def test_a_bots_seed_decides_its_game_even_when_another_bot_gives_hints(level):
    assert turns(level, 1) == turns(level, 1, hints=True)


# The sage draws on its seed only between moves of exactly equal value.
@pytest.mark.parametrize("level", [level for level in LEVELS if level != "sage"])
def test_another_seed_gives_another_game(level):
    assert turns(level, 1) != turns(level, 2)


def test_the_dice_are_the_same_whoever_plays():
    rolls = [[turn[:3] for turn in turns(level, 1)] for level in LEVELS]
    shortest = min(map(len, rolls))
    assert shortest > 10
    assert len({tuple(each[:shortest]) for each in rolls}) == 1


def test_an_unknown_level_lists_the_choices():
    with pytest.raises(ValueError, match=r"no bot 'expert'\. Choose random, novice"):
        new_bot("expert")


@pytest.mark.parametrize("seat", [None, 1])
def test_a_bot_refuses_a_view_that_owes_no_decision(seat):
    game = new_game("stones", dice="entered")
    with pytest.raises(ValueError, match="no decision to make"):
        new_bot("adept").choose(game.view(seat))


def test_each_game_seat_and_decision_has_its_own_bot_seed():
    assert len({bot_seed(g, s, d) for g in (1, 11) for s in (1, 11) for d in (1, 11)}) == 8


def test_a_default_name_gives_way_to_one_that_was_chosen():
    assert seat_names(["adept", None], [None, "Adept bot"]) == ["Adept bot 2", "Adept bot"]


@pytest.mark.parametrize("question", ["choose", "chances"])
def test_a_bot_that_is_given_the_game_asks_for_a_view(question):
    with pytest.raises(
        ValueError, match=r"takes a view, such as game\.view\(seat\), and not a Game"
    ):
        getattr(new_bot("sage"), question)(new_game("stones"))
