"""What the players get up to between decisions.

Each is given the party and one of its players, whose page has just passed its checks. It returns
whether it could be done now. Every check is made again after it.
"""

import asyncio
import time

from tests.web.random_player.checks import look
from tests.web.random_player.fault import Fault
from tests.web.random_player.party import Party
from tests.web.random_player.player import Player
from tests.web.random_player.screen import PATIENCE, Target, by_id
from tests.web.random_player.transport import REQUEST_FAILURES

_LONGEST_WAIT_FOR_A_CLOCK = 15  # seconds
_TRIES_AT_THE_MENU = 3  # a request may have been set to fail
_MESSAGES = ("Good move", "<b>5d</b> & co", "שלום 5d", "🎲" * 30, "a" * 200)


async def _open_the_position(player: Player) -> bool:
    if not await player.press(Target("territories-surface [data-testid=position-in-words]")):
        await player.press_key("p")
    return True


async def _leave_the_table(player: Player) -> bool:
    """Not while a move is on its way: if it ends the game, a dialog opens under the press."""
    return not player.seen["sending"] and await player.press(Target("header a.brand"))


async def _look_and_go_back(party: Party, player: Player, pages: int) -> bool:
    await look(player)
    await player.screen.evaluate(f"randomPlayer.leave(); history.go(-{pages})")
    await party.catch_up(player)
    return True


async def reload(party: Party, player: Player) -> bool:
    await player.screen.reload()
    return True


async def reload_during_a_move(party: Party, player: Player) -> bool:
    await party.play(player)
    await asyncio.sleep(player.rng.uniform(0, 0.2))
    return await reload(party, player)


async def go_away_and_back(party: Party, player: Player) -> bool:
    if not await _leave_the_table(player):
        return False
    await asyncio.sleep(0.2)
    await player.screen.expect(Target("front-page button"))
    await look(player)
    await player.screen.go_back()
    await party.catch_up(player)
    party.counts["back from the cache"] += player.seen["restored"]
    return True


async def save_a_variant_and_come_back(party: Party, player: Player) -> bool:
    """The workshop has the set-up form's controls, and style sheets of its own."""
    if not await _leave_the_table(player):
        return False
    for control in ("workshop", f"new-{party.mix.game}", "save-variant"):
        await player.screen.expect(by_id(control))
        await player.press(by_id(control))
    await player.screen.expect(Target(".preview-board img"))
    return await _look_and_go_back(party, player, pages=3)


async def join_the_club_and_come_back(party: Party, player: Player) -> bool:
    """Their seat becomes a player's in the middle of its game."""
    if not (party.transport.has_friends and await _leave_the_table(player)):
        return False
    await player.screen.expect(by_id("club"))
    await player.press(by_id("club"))
    await player.screen.expect(by_id("leaderboard"))
    if await player.press(by_id("your-name")):
        await player.screen.evaluate("delete sessionStorage['random-player.armed']")
        await player.screen.type("x")
        await player.press(by_id("become-player"))
    await player.screen.expect(by_id("to-profile"))
    await player.press(by_id("to-profile"))
    await player.screen.expect(by_id("past-game"))
    return await _look_and_go_back(party, player, pages=3)


async def look_at_a_puzzle_and_come_back(party: Party, player: Player) -> bool:
    """The daily puzzle and the ladder, or else the companion, whose page has no table."""
    if not await _leave_the_table(player):
        return False
    card = f"game-card-{party.mix.game}"
    await player.screen.expect(by_id(card))
    # A failed request would rightly end at Try again, which the checks take for a dead end.
    await player.screen.evaluate("delete sessionStorage['random-player.armed']")
    if player.rng.random() < 0.5 and await player.press(by_id(card, " [data-testid=companion]")):
        await player.screen.expect(by_id("start-game"))
    else:
        await player.press(by_id(card, " [data-testid=puzzles]"))
        await player.screen.expect(by_id("practice"))
    return await _look_and_go_back(party, player, pages=2)


async def try_another_language(party: Party, player: Player) -> bool:
    """It goes back to English, in which the checks for secrets are written."""
    if player.seen["sending"] or player.table["clocks"]:
        return False  # the game could end, and open a dialog over the menu
    for tag in (player.rng.choice(("de", "es", "ja", "zh-Hans")), "en"):
        for _ in range(_TRIES_AT_THE_MENU):
            if await _choose_language(player, tag):
                break
            await player.close_dialog()
        else:
            raise Fault("something can be done", f"the language did not change to {tag}")
        await look(player, seconds=PATIENCE / 4)
    return True


async def _choose_language(player: Player, tag: str) -> bool:
    for control in ("settings", "language", f"language-{tag}"):
        if not await player.press(by_id(control), seconds=PATIENCE / 4):
            return False
    return bool(await player.screen.aim(Target(f"html[lang={tag}] game-view"), PATIENCE))


async def plan_ahead(party: Party, player: Player) -> bool:
    """Any plan is taken back, since the checks expect no move but the players' own."""
    if not await player.press(by_id("plan-move")):
        return False
    await player.press(by_id("choices", " > .piece-button:not(.unavailable)"))
    if player.rng.random() < 0.5 and await player.press(by_id("back")):
        await player.press(by_id("choices", " > [data-action=wait]"))
        await look(player, seconds=PATIENCE / 4)
    await player.press(by_id("cancel-plan"))
    return True


async def double_tap(party: Party, player: Player) -> bool:
    if not player.is_asked:
        return False
    player.double_tap_gap = player.rng.uniform(0.06, 0.22)
    await party.play(player)
    player.double_tap_gap = None
    return True


async def undo(party: Party, player: Player) -> bool:
    player.double_tap_gap = player.rng.choice((None, None, 0.15))
    is_pressed = await player.press(by_id("undo"))
    player.double_tap_gap = None
    if is_pressed:
        await answer_any_request_to_undo(party, player)
    return is_pressed


async def answer_any_request_to_undo(party: Party, asker: Player) -> None:
    await party.catch_up(asker)
    if not asker.table.get("undo_request"):
        return
    for friend in (each for each in party.players if each is not asker):
        answer = "undo-agree" if party.rng.random() < 0.8 else "undo-decline"
        party.counts["undo answered"] += await friend.press(by_id(answer))
        await party.catch_up(friend)


async def ask_for_a_hint(party: Party, player: Player) -> bool:
    if not await player.press(by_id("hint", ":not(.primary)")):
        return False
    await party.catch_up(player)
    if player.rng.random() < 0.5:
        await player.press(by_id("hint", ".primary"))
    return True


async def toggle_risks(party: Party, player: Player) -> bool:
    return await player.press(by_id("risks"))


async def open_a_dialog(party: Party, player: Player) -> bool:
    opener = player.rng.choice(("open-players", "settings", "how-to-play", None, None))
    if not await (player.press(by_id(opener)) if opener else _open_the_position(player)):
        return False
    await player.screen.aim(Target("dialog[open]"), seconds=2)
    return True


async def let_the_clock_run_out(party: Party, player: Player) -> bool:
    if not (player.is_asked and player.table["clocks"]):
        return False
    seconds = min(clock["seconds_left"] for clock in player.table["clocks"])
    if seconds > _LONGEST_WAIT_FOR_A_CLOCK:
        return False
    if player.rng.random() < 0.5:
        await _open_the_position(player)
    await asyncio.sleep(seconds)
    if player.table["real_board"]:
        return True  # at a real board the clock stops at zero, and makes no move
    end, step = time.monotonic() + PATIENCE, player.table["step"]
    while (await party.transport.table(player.screen, party.path, None))["step"] == step:
        if time.monotonic() > end:
            raise Fault("something can be done", "the clock ran out, and made no move")
        await asyncio.sleep(0.3)
    return True


async def use_seat_button(player: Player, test_id: str) -> bool:
    if not await player.press(by_id("open-players")):
        return False
    if not await player.press(by_id(test_id), seconds=0.3):
        return False
    done = await player.press(by_id("confirm-yes"), seconds=0.3)
    await look(player, seconds=PATIENCE / 4)  # closing the question would not stop its request
    return done


async def hand_a_seat_to_a_bot(party: Party, player: Player) -> bool:
    return await use_seat_button(player, "hand-to-bot")


async def take_a_seat_back(party: Party, player: Player) -> bool:
    has_stand_in = any(seat["mine"] and seat["bot"] for seat in player.table["seats"])
    return has_stand_in and await player.press(by_id("notice-action"))


async def resign(party: Party, player: Player) -> bool:
    return await use_seat_button(player, "resign")


async def chat(party: Party, player: Player) -> bool:
    if not await player.press(by_id("open-chat")):
        return False
    if await player.press(by_id("chat-message")):
        await player.screen.type(player.rng.choice(_MESSAGES))
        await player.press_key("Enter")
    await player.press(by_id("close-chat"))
    return True


async def fail_a_request(party: Party, player: Player) -> bool:
    failure = player.rng.choice(REQUEST_FAILURES)
    player.note(f"the next request is {failure}")
    await party.transport.fail_next_request(player.screen, failure)
    return True


async def drop_the_connection(party: Party, player: Player) -> bool:
    await party.transport.drop_connection(player.screen, silently=player.rng.random() < 0.3)
    return True


# With the chance of each at any step.
MISCHIEF = {
    reload: 0.01,
    reload_during_a_move: 0.01,
    go_away_and_back: 0.012,
    save_a_variant_and_come_back: 0.004,
    join_the_club_and_come_back: 0.006,
    look_at_a_puzzle_and_come_back: 0.005,
    try_another_language: 0.005,
    plan_ahead: 0.1,
    double_tap: 0.1,
    undo: 0.03,
    ask_for_a_hint: 0.012,
    toggle_risks: 0.015,
    open_a_dialog: 0.02,
    let_the_clock_run_out: 0.06,
    hand_a_seat_to_a_bot: 0.005,
    take_a_seat_back: 0.15,
    resign: 0.002,
    chat: 0.015,
    fail_a_request: 0.03,
    drop_the_connection: 0.015,
}
