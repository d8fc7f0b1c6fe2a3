"""The table follows the house rules: their numbers, their wording, and what they leave out."""

import pytest
from playwright.sync_api import expect

import sagetable
from tests.web.games.territories.test_layout import faults
from tests.web.support.territories_player import TerritoriesPlayer

NAMES = ["Ann", "Bo"]
LENGTHS = {"range": 366, "close_range": 77, "move": 60, "double_move": 45, "gust": 15, "push": 21}


@pytest.fixture
def territories(player):
    return TerritoriesPlayer(player)


def game_at(decision, players=NAMES, **options):
    """A game in which the first player has this decision to make, and nobody has played a card."""
    game = sagetable.new_game("territories", players, seed=1, **options)
    while game.to_act[0] != 0 or game.view(0).to_json()["decision"] != decision:
        seat = game.to_act[0]
        actions = list(map(str, game.view(seat).actions()))
        idle = [action for action in actions if action in ("pass", "wait", "ignore")]
        game.play(seat, (idle or actions)[0])
    return game


def test_the_guide_and_the_panels_follow_the_rules_for_a_player_and_a_spectator(territories, visit):
    options = {**LENGTHS, "event_every": 0, "underdogs_every": 3, "hand_size": 6}
    options["without"] = "p1.fire+p1.swap+thunder-skill+block"
    territories.sit_at("territories", ["me", "me"], names=NAMES, options=options)
    territories.await_turn()
    spectator = visit()
    spectator.page.goto(territories.page.url)
    for person in (territories, spectator):
        expect(person.find("next-event")).to_contain_text("never")
        expect(person.find("clan-notes").first).to_contain_text("Without Fire and the Swap card")
        person.find("how-to-play").click()
        guide = person.find("how-to-play-dialog")
        for words in ("within 366 mm", "up to 60 mm", "6 cards", "3, 6, 9", "Ann plays without"):
            expect(guide).to_contain_text(words)
        for words in ("200 mm", "100 mm", "Thunder Shock", "when you hold a Block"):
            expect(guide).not_to_contain_text(words)


def test_a_small_table_is_set_up_with_fewer_pieces_and_the_free_formations(territories):
    options = {"side": 300, "without": "p2.wind+p2.earth"}
    territories.sit_at("territories", ["me", "me"], names=NAMES, options=options)
    territories.await_turn()
    territories.answer("ready")
    formations = territories.find("choices").locator(".formation")
    assert formations.count() == len(territories.table()["prompts"][0]["actions"]) < 4
    expect(formations.last).to_have_text("Close guard")
    expect(territories.find("choices").locator(".piece-button")).to_have_text(
        ["Fire", "Water", "Thunder"]
    )
    territories.answer("ready")
    assert len(territories.spots()) == 8
    territories.expect_servers_position()


def test_a_move_toward_an_enemy_goes_as_far_as_the_rules_say(territories):
    record = game_at("act", hands="open", **LENGTHS).record()
    territories.sit_at("territories", ["me", "me"], record)
    territories.await_turn()
    territories.choice("wind").click()
    territories.expect_caption("60 mm, or 75")
    territories.choice("back").click()
    territories.choice("water").click()
    territories.choice("exact-spot").click()
    territories.find("spot-direction").select_option(index=1)
    territories.find("spot-submit").click()
    territories.expect_caption("In range of")  # which it would not be at the usual range


def test_a_review_follows_its_records_rules(territories, server):
    record = game_at("declare", underdogs_every=0, without="p2.fire").record()
    kept = territories.page.request.post(f"{server.url}/api/records", data=record).json()
    territories.page.goto(f"{server.url}/r/{kept['id']}#at=1000")
    territories.page.locator("territories-round-status .in-words").click()
    for words in ("Underdogs: never.", "Without Fire."):
        expect(territories.find("position-dialog")).to_contain_text(words)


def test_ten_cards_fit_a_phone(phone):
    options = {"hand_size": 10, "cards_a_round": 6, "without": "p1.attack"}
    territories = TerritoriesPlayer(phone, touch=True)
    record = game_at("declare", [*NAMES, "Cy", "Di"], **options).record()
    territories.sit_at("territories", ["me"] * 4, record)
    territories.await_turn()
    territories.lift_cover()
    assert len(territories.hand()) == 10
    expect(territories.card("attack")).to_contain_text("Barred")
    assert faults(phone.page) == []
