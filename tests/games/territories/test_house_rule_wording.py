"""Whatever a player reads follows the house rules."""

import re
from itertools import takewhile
from random import Random

import pytest

from sagetable.core.setup import checked_setup
from sagetable.core.steps import Step
from sagetable.games.territories.bots.reasons import reason
from sagetable.games.territories.definition import TERRITORIES
from sagetable.games.territories.rules.model.actions import SimpleAction
from sagetable.games.territories.text.glossary import glossary_for
from sagetable.games.territories.text.summary import summary
from tests.games.territories.test_translation import refusals, texts_in
from tests.support.territories import (
    ANN,
    ATTACK,
    BLOCK,
    BO,
    DOUBLE_ATTACK,
    DOUBLE_MOVE,
    EARTH,
    FIRE,
    NAMES,
    WIND,
    opening,
    scene,
)

UNUSUAL = {
    "range": 333,
    "close_range": 77,
    "move": 41,
    "double_move": 7,
    "gust": 1,
    "push": 23,
    "hand_size": 6,
    "cards_a_round": 3,
    "event_every": 3,
    "underdogs_every": 7,
    "side": 555,
}
USUAL_VALUES = re.compile(
    r"\b(50|100|200|250|600) mm|(draw|hold|Deal|refill to) (4|four)|(2|two) cards each"
    r"|4, 8, 12|5, 10, 15"
)
# The grid is no house rule, and a distance that was measured can be anything.
EXEMPT = re.compile(r"Each square is 100 mm|(to|is) \d+ mm (away|from)")


def usual_values_in(texts):
    return [text for text in texts if USUAL_VALUES.search(EXEMPT.sub("", text))]


def fixed_texts(setup):
    kit = TERRITORIES.kit(setup.names, setup.options)
    glossary = glossary_for(TERRITORIES.rules.opening(len(setup.names), setup.options).position)
    return [
        setup.narrator.summary(),
        *texts_in(kit),
        *glossary["effects"].values(),
        *texts_in(glossary),
        *(text for _, text in glossary["skill_uses"].values()),
    ]


def written_for(**options):
    return "\n".join(fixed_texts(opening(**options).game.setup))


def test_the_summary_the_glossary_and_the_kit_name_no_usual_value():
    assert len(usual_values_in(fixed_texts(opening().game.setup))) > 30
    assert usual_values_in(fixed_texts(opening(**UNUSUAL).game.setup)) == []


def test_a_whole_game_names_no_usual_value():
    game, random = opening(**UNUSUAL, rounds=7).game, Random(0)
    narrator, names, texts, seen = game.setup.narrator, game.setup.names, [], []
    while game.winner is None:
        view = game.view(game.to_act[0])
        action = random.choice(view.actions())
        seen.append(action)
        texts += [narrator.question(view, names), reason(view, action, names)]
        texts += [label for label, _ in narrator.menu(view, names)]
        texts += refusals(game.state, [Step(view.seat, each) for each in random.choices(seen, k=4)])
        for moment in game.play(view.seat, action, 0):
            texts += [narrator.describe(event, names) for event in moment.events]
    assert "Redraw: discard your hand and draw 6" in texts
    assert usual_values_in(texts) == []


def test_the_log_the_question_and_the_hint_give_the_chosen_lengths():
    pushed = scene({FIRE: (250, 250)}, {EARTH: (300, 250)}, hands=[[ATTACK], [BLOCK]], **UNUSUAL)
    pushed.declare("ann attack fire bo.earth", "bo block ann").play("bo push ann.fire")
    assert "Ann's Fire is still within 333 mm of Bo's Earth: a heavy hit knocks it out." in (
        pushed.said
    )
    storm = scene(hands=[[BLOCK] * 6, [ATTACK] * 6], first=None, round=3, **UNUSUAL)
    storm.play("throw-off ann", "turn-up storm-surge")
    assert "Storm Surge! Each player may move one piece up to 41 mm." in storm.said
    assert "up to 41 mm" in TERRITORIES.narrator.question(storm.view(ANN), NAMES)
    view = scene(hands=[[DOUBLE_MOVE], []], **UNUSUAL).view(ANN)
    assert "7 mm further" in reason(view, SimpleAction.DOUBLE_MOVE, NAMES)


@pytest.mark.parametrize(
    ("options", "gone", "instead"),
    [
        ({"double_cost": "pair"}, "With an Attack or", "With a second of these"),
        ({"without": "attack"}, "With an Attack or", "can be held but not declared"),
        ({"block_doubles": True}, "No Block stops it", "Attack, Double Attack or Torrent fails"),
        ({"earth": "strikes"}, "any piece of theirs", "After a failed hit"),
        ({"shock": "unblocked"}, "even if Blocked", "A Block stops both"),
        ({"fire": "once"}, "win a throw-off against", "A tie loses"),
        ({"without": "revive"}, "Or: For a Revive card", "their Attack fails"),
        ({"without": "water-skill"}, "Or pay for", "nobody has this skill"),
        ({"without": "p2.fire"}, "has five", "Player 2 has Wind, Water, Earth and Thunder."),
        ({"event_every": 0}, "turn up the top card", "After the refills, ignore it"),
        ({"underdogs_every": 0}, "nderdogs", "4 Declare"),
        ({"underdogs_every": 1}, "5, 10, 15", "In every round, the last in order revives"),
        ({"cards_a_round": 1}, "knock out two", "At most 1 card each"),
    ],
    ids=str,
)
def test_the_wording_follows_each_reading_and_whatever_is_left_out(options, gone, instead):
    usual, changed = written_for(), written_for(**options)
    assert (gone in usual, instead in usual) == (True, False)
    assert (gone in changed, instead in changed) == (False, True)


def test_a_double_attack_that_could_be_blocked_is_not_called_unstoppable():
    game = scene(
        {FIRE: (300, 300)},
        {WIND: (350, 300), EARTH: (300, 350)},
        hands=[[ATTACK, DOUBLE_ATTACK], []],
        block_doubles=True,
    )
    view, strike = game.view(ANN), "double-attack fire p2.earth p2.wind with attack"
    hint = reason(view, TERRITORIES.notation.read_action(strike), NAMES)
    assert hint.endswith(": it can take two pieces.")
    said = game.declare(f"ann {strike}").said
    assert "Ann's Fire knocks out Bo's Wind with an unblocked Double Attack." in said


def test_a_tie_in_a_single_throw_is_explained():
    game = scene(
        {FIRE: (300, 300)},
        {WIND: (350, 300), EARTH: (300, 350)},
        hands=[[ATTACK], []],
        fire="once",
        throws="played",
    ).declare("ann attack fire bo.wind with burn")
    assert "a tie goes to Bo" in TERRITORIES.narrator.question(game.view(ANN), NAMES)
    game.play("ann throw rock", "bo throw rock")
    assert "The throws: Ann rock and Bo rock. A tie goes to the target's owner." in game.said


def test_the_terminal_offers_only_the_pieces_and_formations_that_can_be_set_up():
    game, narrator = opening(side=300, without="p2.wind+p2.fire"), TERRITORIES.narrator
    game.play(f"ann {narrator.menu(game.view(ANN), NAMES)[0][1]}")
    view = game.view(BO)
    assert narrator.question(view, NAMES) == "Bo, set up your 3 pieces in your camp."
    assert narrator.how_to_answer(view).endswith("deploy water X,Y earth X,Y thunder X,Y.")
    menu = narrator.menu(view, NAMES)
    assert [action for _, action in menu] == view.actions()
    assert len(menu) < 4
    assert game.play(f"bo {dict(menu)['Close guard']}").said[1] == "Bo sets up 3 pieces in camp."


@pytest.mark.parametrize("side", [450, 463, 900, 926, 1850, 1851, 1999, 2000])
def test_the_terminals_diagram_fits_80_columns_and_shows_every_camp_and_piece(side):
    def lines(game):
        diagram = TERRITORIES.drawing.diagram(game.view(None), NAMES)
        return ["".join(span.text for span in line) for line in diagram]

    game = opening(4, side=side, without="p3.fire")
    rows = list(takewhile(lambda line: "camp" not in line, lines(game)))[1:]
    corners = {
        (2 * x > len(row), 2 * y > len(rows))
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark == "^"
    }
    assert len(corners) == 4
    for seat in range(4):
        game.play(f"p{seat + 1} {game.view(seat).actions()[-1]}")
    drawn = "\n".join(lines(game))
    assert max(map(len, lines(game))) <= 80
    assert len(set(re.findall(r"[1-4](?:Wi|Fi|Wa|Ea|Th)", drawn))) == 19
    assert " out" not in drawn


def test_a_move_away_goes_as_far_as_the_house_rules_allow():
    game = scene({FIRE: (900, 1000)}, {WIND: (800, 1000)}, side=2000, move=700).declare()
    move = TERRITORIES.read_shorthand("fire away p2.wind", game.view(ANN), NAMES[:2])
    assert str(move) == "move fire 1600,1000"


def test_house_rules_are_given_with_their_units():
    options = {"range": 300, "gust": 20, "event_every": 0, "underdogs_every": 3, "side": 800}
    assert checked_setup(TERRITORIES, 2, options).house_rules_in_words() == [
        "Range: 300 mm.",
        "Gust: 20 mm farther.",
        "Event rounds: never.",
        "Underdog rounds: every 3 rounds.",
        "Table width: 800 mm.",
    ]


def test_the_terminal_offers_no_move_to_a_blocked_player():
    game = scene(hands=[[], [BLOCK]]).declare("bo block ann")
    assert TERRITORIES.narrator.how_to_answer(game.view(ANN)) == "Type a number."


def test_the_summary_explains_drawn_events_in_a_game_with_no_event_round():
    assert "or force it" in summary(opening(event_every=0).game.state.position)
    assert "force it" not in summary(opening(events="pile").game.state.position)
