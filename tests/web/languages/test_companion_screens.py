"""The companion's screens, checked as `test_screens.py` checks the others."""

from tests.web.languages import test_screens
from tests.web.support.companion import enter, start

phone, check = test_screens.phone, test_screens.check


def open_setup(phone):
    phone.find("game-card-territories", "companion").click()
    phone.find("companion-setup").wait_for()


def walk(phone, check, entries):
    for entry in entries.split(", "):
        enter(phone, entry)
        check("step")


def test_the_set_up_and_a_round_up_to_the_ending(phone, check):
    open_setup(phone)
    phone.find("players-3").check()
    phone.find("timer").select_option("45")
    phone.set_house_rules({"rounds": 1, "event_every": 1, "underdogs_every": 1})
    check("companion-setup")
    start(phone, *test_screens.NAMES[:3])
    check("draw-lots")
    walk(phone, check, "correct, p3.wind, p1, throw-off p1, event, thunder-judgment, p2, done")
    walk(phone, check, "throw-off p2, lightning p2.fire, block")  # Block is the shared card
    check("reminders")
    walk(phone, check, "block, p2, block p1, pause, p3, pause p2")
    walk(phone, check, "attack, p1.thunder, pause, p2.water, p3.fire, done")
    walk(phone, check, "yes, yes, push p1.thunder, no, done, redraw, done")
    phone.find("log").click()
    phone.find("rules-in-force").click()
    check("log-lines")
    assert phone.find("step").get_attribute("data-kind") == "over"
    phone.find("new-game").click()
    check("back-to-game")


def test_what_happens_now(phone, check):
    open_setup(phone)
    start(phone, *test_screens.NAMES[:2])
    walk(phone, check, "try, p1.fire, burn, p2.wind, nobody, yes, yes, throw-off p1, burn p2.earth")
    check("cancel")
    walk(phone, check, "apply, try, p2.water, torrent, p1.water, p2.wind, p1, yes")
