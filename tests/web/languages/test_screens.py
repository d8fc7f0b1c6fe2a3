"""Every screen, on a small phone, in the pseudo-language.

All that is translatable is accented there, and 40% longer. So a word in plain letters was left out
of the catalogue, and text that does not fit would not fit in German either.

To look at the same screens in a real language, see docs/contributors/translating.md.
"""

import os
import re
from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sagetable.games.registry import GAMES
from sagetable.locales.pseudo import PSEUDO
from sagetable.locales.translator import translator_for
from tests.records.test_several_games import TWO_GAMES
from tests.server.routes.test_record_routes import SAMPLES
from tests.server.routes.test_review_routes import MISSED_CAPTURE
from tests.support.club import Member
from tests.support.server import http_client
from tests.web.support.club import member_in, to_declarations
from tests.web.support.learner import Learner
from tests.web.support.multiplayer import catch_up, invitation_link, say, sit_down
from tests.web.support.positions import DECISION_KINDS, LONG_NAMES, crowded_decisions, stones_record
from tests.web.support.review import THINKING, await_review, paste
from tests.web.support.territories_player import TerritoriesPlayer

LANGUAGE = os.environ.get("SCREENS_LANGUAGE", PSEUDO)
PICTURES = os.environ.get("SCREENS_FOLDER")
INSPECT = Path(__file__).with_name("inspect_screen.js").read_text(encoding="utf-8")
NAMES = ["Ann", "Bo", "Cy", "Di"]
PLAIN_WORD = re.compile(r"\b[A-Za-z]{2,}\b")
ALLOWED_WORDS = {"Sagetable", "Jr", *NAMES, *" ".join(LONG_NAMES).split()}  # Bo, Jr. is in a sample
ALLOWED_WORDS |= {"Chrome", "Linux"}  # a device's label
DATE = re.compile(r"\w{3} \d+, \d{4}(, [\d:]+\s[AP]M)?")  # worded by the browser
# What holds notation, commands or a record, and the languages' own names.
UNTRANSLATED = "code, pre, textarea, script, noscript, .languages button"


def faults_on(page):
    found = page.evaluate(f"({INSPECT})", UNTRANSLATED)
    if LANGUAGE != PSEUDO:
        broken = set(found["brokenWords"]) - ALLOWED_WORDS
        return [f"Broken across lines: {word}" for word in broken] + found["faults"]
    texts = (DATE.sub("", text) for text in found["texts"])
    plain = [text for text in texts if set(PLAIN_WORD.findall(text)) - ALLOWED_WORDS]
    return [f"Not translated: {text}" for text in plain] + found["faults"]


def save_picture(page, name):
    if PICTURES:
        page.screenshot(path=Path(PICTURES, f"{name}.png"))


@pytest.fixture
def phone(phone, server):
    phone.page.goto(f"{server.url}/?language={LANGUAGE}")
    phone.find("game-card-stones").wait_for()
    return phone


@pytest.fixture
def check(phone, request):
    """Checks the screen once it shows a test id. The test fails at its end, with all the faults."""
    first_seen, numbers = {}, count(1)

    def check_screen(*test_ids):
        expect(phone.find(*test_ids).first).to_be_visible()
        save_picture(phone.page, f"{request.node.name}-{next(numbers):02}-{test_ids[-1]}")
        for fault in faults_on(phone.page):
            first_seen.setdefault(fault, test_ids[-1])

    yield check_screen
    assert not first_seen, "\n".join(f"At {at}: {fault}" for fault, at in first_seen.items())


def check_dialog(phone, check, opener, dialog):
    phone.find(opener).click()
    check(dialog)
    phone.find(dialog, "close-dialog").click()


def check_hint(phone, check):
    phone.find("hint").click()
    expect(phone.find("hint")).to_have_class(re.compile("primary"), **THINKING)
    check("help-text")


@pytest.mark.parametrize("game", GAMES)
def test_the_front_page_its_dialogs_and_the_rulebook(phone, check, game):
    card = f"game-card-{game}"
    check(card)
    check_dialog(phone, check, "language", "language-dialog")
    phone.find(card, "print-kit").click()
    check("kit-form")
    phone.fill_form(game, ["me", "open", "novice"], ["Ann"])
    phone.set_house_rules({})
    phone.find("timer").select_option("45")
    phone.find("print-and-play").click()
    if game == "territories":
        phone.find("deck-select").select_option("own")
        phone.find("add-prop").click()
        phone.find("props-map").click(position={"x": 30, "y": 30})
    check("setup-form")
    phone.find("close-dialog").click()
    phone.find(card, "rulebook").click()
    check("rulebook-text")


def test_a_table_shared_with_a_friend_who_reads_english(phone, check, player, server):
    phone.sit_at("stones", ["me", "open"], name="Ann", options={"dice": "entered"}, time_limit=600)
    check("invite-link")
    sit_down(player, invitation_link(phone), "Bo")
    catch_up(phone, player)
    phone.enter_roll("113")
    catch_up(phone, player)
    english, translated = player.log()[-1], phone.log()[-1]
    assert "rolls" in english
    assert ("rolls" in translated) == (LANGUAGE == "en")

    phone.find("open-chat").click()
    say(phone, "5a?")
    check("chat-lines")
    phone.find("close-chat").click()
    phone.find("open-players").click()
    phone.find("show-private-link").click()
    check("private-link")
    phone.find("remove-player").click()
    check("confirm")
    phone.find("confirm-cancel").click()
    phone.find("players-dialog", "close-dialog").click()

    phone.find("undo").click()
    check("undo-dialog")
    expect(player.find("undo-dialog")).to_have_accessible_name("Ann asks to undo")
    player.find("undo-decline").click()
    expect(phone.find("undo-withdraw")).to_be_hidden()
    check("undo-status")
    phone.page.goto(server.url)
    check("my-games")


def test_a_guest_is_offered_a_seat_and_then_watches(phone, check, player, visit):
    player.sit_at("territories", ["me", "open"], name="Ann", options={"rounds": 3})
    phone.page.goto(invitation_link(player))
    check("take-seat")
    sit_down(visit(), invitation_link(player), "Bo")
    check("notice")
    phone.page.context.set_offline(True)
    check("offline")


def test_stones_at_a_real_board_up_to_the_ending(phone, check):
    options = "colours=1 dice=entered captures=claim stones=3"
    record = stones_record("113 5a x-", "113 5b x-", options=options)
    phone.sit_at("stones", ["me", "me"], record, names=NAMES[:2])
    phone.await_turn()
    check("real-board-steps")
    check_dialog(phone, check, "settings", "settings-dialog")
    check_dialog(phone, check, "how-to-play", "how-to-play-dialog")
    phone.enter_roll("113")
    phone.find("risks").click()
    check_hint(phone, check)
    phone.page.keyboard.press("p")
    check("position-dialog")
    phone.find("close-dialog").click()
    phone.cell("7a").click()
    check("aside", "rule-link")  # a refusal

    phone.place("5c")
    phone.await_turn()
    phone.cell("5b").click()
    check("claim")
    phone.answering()
    phone.find("claim").click()
    phone.enter_roll("123")
    check("roll-pad")
    phone.enter_roll("112")
    phone.place()
    if phone.await_turn():
        phone.find("claim").click()
    check("ending")


def test_every_kind_of_territories_decision(phone, check):
    territories = TerritoriesPlayer(phone)
    for kind in (*DECISION_KINDS, "shock"):
        territories.sit_at("territories", ["me"] * 4, crowded_decisions()[kind], names=LONG_NAMES)
        territories.await_turn()
        check("battlefield")
        territories.lift_cover()
        check("action-panel")
    territories.card("attack").click()
    while not territories.choice("confirm").count() and territories.choice("back").count():
        check("choices")
        territories.find("choices").get_by_role("button").first.click()


def test_a_round_of_territories_with_bots_up_to_the_ending(phone, check):
    territories = TerritoriesPlayer(phone)
    territories.sit_at(
        "territories", ["me", "novice"], names=NAMES[:2], options={"rounds": 1}, time_limit=600
    )
    territories.await_turn()
    check_hint(phone, check)
    check_dialog(phone, check, "how-to-play", "how-to-play-dialog")
    has_moved = False
    while territories.await_turn():
        territories.answering()
        if (
            territories.decision() == "act"
            and not has_moved
            and territories.choice("water").count()
        ):
            has_moved = True
            territories.choice("water").click()
            territories.choice("exact-spot").click()
            check("spot-form")
            territories.find("spot-across").fill("200")
            territories.find("spot-submit").click()
            check("move-here")
            phone.page.keyboard.press("p")
            check("position-dialog")
            phone.find("close-dialog").click()
            territories.choice("move-here").click()
        else:
            territories.do_least()
    check("ending")


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson(phone, check, game):
    learner, lesson = Learner(phone, touch=True), GAMES[game].lessons[-1]
    learner.open(game, lesson.name)
    for exercise in lesson.exercises:
        learner.expect_coach_says(translator_for([LANGUAGE]).text(exercise.instruction))
        check("coach")
        learner.follow_ring(exercise)
    check("finish-lessons")
    check_dialog(phone, check, "lessons", "lessons-dialog")
    learner.find("finish-lessons").click()
    check("course-finished")


def test_opening_records_and_reviewing_them(phone, check):
    paste(phone, MISSED_CAPTURE.replace("7e", "8e"))
    check("record-error", "problem")
    paste(phone, TWO_GAMES.replace("The return match", "2"))
    check("record-game-2")

    sample = (SAMPLES / "territories-format-1.txt").read_text(encoding="utf-8")
    for record in (MISSED_CAPTURE, sample):
        paste(phone, record)
        await_review(phone)
        check("scorecard")
        phone.find("next-key-moment").click()
        check("commentary")
    check_dialog(phone, check, "play-on", "play-on-dialog")
    check_dialog(phone, check, "share", "share-dialog")


def test_a_table_that_is_not_there(phone, check, server):
    phone.page.goto(f"{server.url}/t/nowhere")
    check("error-page")


@pytest.mark.skipif(LANGUAGE != PSEUDO, reason="plain words are faults only there")
def test_the_check_finds_plain_words_and_text_that_does_not_fit(phone):
    card = "game-card-stones"
    assert faults_on(phone.page) == []
    for part, change in {
        "rulebook": "link => link.append('Forgotten')",
        "play": "button => button.ariaLabel = 'Spoken only'",
        "print-kit": "button => button.style = 'flex: none; width: 20px; white-space: nowrap'",
    }.items():
        phone.find(card, part).evaluate(change)
    phone.find(card).get_by_role("heading").evaluate(
        "heading => heading.style = 'overflow: hidden; height: 5px'"
    )
    phone.find("footer").evaluate("footer => footer.style.minWidth = '900px'")
    found = "\n".join(faults_on(phone.page))
    for fault in (
        "Not translated: Forgotten",
        "Not translated: Spoken only",
        "Spills out of its button",
        "Cut off above or below",
        "The page scrolls sideways",
    ):
        assert fault in found


def test_the_club(phone, check, server):
    with http_client(server.url) as client:
        bo, cy = Member(client, "Bo"), Member(client, "Cy")
        bo.host(listed=True, rated=True, time_limit=600), bo.join(cy.host(listed=True))
        phone.find("club").click()
        check("your-name")
        phone.find("to-sign-in").click()
        check("typed-code")
        ann = member_in(phone, client)
        ann.beat(bo, rated=True)
        challenge = cy.host(challenge=ann.id, rated=True)
        for path, test_id in (
            ("/", "challenged"),
            ("/account", "add-device"),
            (f"/player/{ann.id}", "luck-chart"),
            (f"/t/{challenge.id}", "decline"),
            ("/club", "waiting-game"),
        ):
            phone.page.goto(server.url + path)
            check(test_id)
        check_dialog(phone, check, "new-table", "table-form")
        phone.find("new-tournament").click()
        check("tournament-form")
        phone.find("tournament-name").fill("Di")
        phone.find("real-boards").check()
        phone.find("make-tournament").click()
        phone.find("join-tournament").click()
        for guest in ("Bo", "Cy"):
            phone.find("guest-name").fill(guest)
            phone.find("add-guest").click()
            expect(phone.find("guest-name")).to_have_value("")
        phone.find("show-entrants").click()
        check("entrant")
        phone.find("start-round").click()
        for choice in ("no-winner", "choose-winner"):
            phone.find("enter-result").click()
            check("result-dialog")
            phone.find(choice).first.click()
            expect(phone.find("result-dialog")).to_have_count(0)
        check("correction")
        phone.find("to-projector").click()
        check("invitation")
        table, _ = to_declarations(ann, bo)
        phone.page.goto(f"{server.url}/t/{table.id}")
        phone.find("plan-move").click()
        check("cancel-plan")
