from contextlib import closing

import pytest

import sagetable
from sagetable.core.errors import BotError
from sagetable.server.served_bots import HostsBot
from sagetable.user_bots.bot_process import BotProcess

VIEW = sagetable.new_game("stones", seed=1).view(0)


def running(name, seconds=None):
    return closing(BotProcess(f"tests.lab.user_bots:{name}", (), seconds))


def test_each_player_keeps_a_bot_of_its_own_and_an_error_names_its_line():
    with running("Tiring") as bot:
        for player in "aabb":
            assert bot.choose(player, VIEW, 0) == str(VIEW.actions()[0])
        with pytest.raises(BotError, match=r"raised ZeroDivisionError.*user_bots\.py, line \d+"):
            bot.choose("a", VIEW, 0)


def test_the_seed_repeats_a_bot_that_uses_the_global_generator():
    with running("numerical") as bot:
        first, again = ([bot.choose("a", VIEW, seed) for seed in range(20)] for _ in range(2))
    assert first == again
    assert len(set(first)) > 1


@pytest.mark.parametrize(
    ("name", "cause"),
    [("mute", "returned None"), ("quitter", "raised SystemExit"), ("sleeper", "more than 0.1 s")],
)
def test_a_failure_says_what_happened(name, cause):
    failure = pytest.raises(BotError, match=f"user_bots:{name} .*{cause}")
    with running(name, 0.1 if name == "sleeper" else None) as bot, failure:
        bot.choose("a", VIEW, 0)


def test_at_a_real_board_its_dice_are_rolled_for_it():
    view = sagetable.new_game("stones", dice="entered").view(0)
    with running("first") as bot:
        rolls = {bot.choose("a", view, seed) for seed in range(100)}
    assert rolls == set(map(str, view.actions()))


def test_a_server_starts_a_crashed_bot_again_but_not_for_ever_in_one_seat():
    with running("crasher") as process:
        bot = HostsBot(process)
        for player, cause in [*[("a", "exit status 0")] * 3, ("a", "3 times"), ("b", "status 0")]:
            with pytest.raises(BotError, match=cause):
                bot.choose(player, VIEW, 0)
