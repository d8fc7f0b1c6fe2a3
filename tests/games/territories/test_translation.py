"""In the pseudo-language, no plain English is left in anything that a player reads."""

import re
from collections.abc import Iterator
from random import Random

import pytest

from sagetable.core.errors import IllegalAction
from sagetable.core.messages import reason_of
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import checked_setup
from sagetable.core.steps import Step
from sagetable.games.territories.bots.reasons import reason
from sagetable.games.territories.definition import TERRITORIES
from sagetable.games.territories.policies.simple_levels import adept
from sagetable.games.territories.rl.numbering import numbered_outcomes
from sagetable.games.territories.rules.components.pieces import ELEMENTS
from sagetable.games.territories.rules.model.actions import Skill
from sagetable.locales.pseudo import PSEUDO
from sagetable.locales.translator import translator_for
from tests.conformance.territories import random_house_rules, random_options

NAMES = ("安", "博", "才", "迪")  # not Latin, so that none is taken for English
TEXT_FIELDS = {
    *("text", "label", "help", "in_words", "formations", "closing_line", "description"),
    *("title", "advice", "heading", "entries", "caption", "instruction", "feedback", "conclusion"),
}
# The words of notation that a refusal may quote.
NOTATION = {*Skill, *re.findall(r"[a-z]+", " ".join(map(str, numbered_outcomes(4))))}


def texts_in(data: object, is_text: bool = False) -> Iterator[str]:
    """Every string for players in JSON, a picture, a kit or a lesson."""
    if hasattr(data, "_asdict"):
        data = data._asdict()
    if isinstance(data, dict):
        for key, value in data.items():
            yield from texts_in(value, key in TEXT_FIELDS)
    elif isinstance(data, list | tuple):
        for item in data:
            yield from texts_in(item, is_text)
    elif isinstance(data, str) and is_text:
        yield data


def assert_translated(texts, notation=()):
    translated = [translator_for([PSEUDO]).text(text) for text in texts]
    assert translated
    english = [t for t in translated if set(re.findall(r"\b[A-Za-z]{2,}", t)) - set(notation)]
    assert english == []


def new_game(random: Random, players: int) -> RunningGame:
    chosen = random_house_rules if random.random() < 0.5 else random_options
    options = {**chosen(random), "rounds": 8}
    return RunningGame(checked_setup(TERRITORIES, NAMES[:players], options))


def refusals(state, steps) -> Iterator[str]:
    for step in steps:
        try:
            TERRITORIES.rules.advance(state, step)
        except IllegalAction as refusal:
            yield refusal.message


@pytest.mark.parametrize("seed", range(9))
def test_a_random_game_is_translated(seed):
    random = Random(seed)
    game = new_game(random, 2 + seed % 3)
    narrator, names, seen_actions = game.setup.narrator, game.setup.names, []
    sentences, with_elements, refused, examples = [], [], [], []
    while game.winner is None:
        seat = game.to_act[0]
        view = game.view(seat)
        actions = view.actions()
        sentences += [narrator.question(view, names)]
        examples += [narrator.how_to_answer(view)]
        # Labels for setting up, and the terminal's list of pieces, give elements in notation.
        with_elements += texts_in(TERRITORIES.prompt_details(view, names))
        for action in random.sample(actions, min(3, len(actions))):
            seen_actions.append(action)
            sentences += [reason(view, action, names)]
            sentences += texts_in(TERRITORIES.describe_action(view, action, names))
        if random.random() < 0.1:
            sentences += [label for label, _ in narrator.menu(view, names)]
            sentences += texts_in(TERRITORIES.drawing.picture(view, names))
            with_elements += texts_in(TERRITORIES.drawing.diagram(view, names))
        tries = [Step(seat, action) for action in random.choices(seen_actions, k=8)]
        refused += refusals(game.state, [*tries, Step(None, actions[0])])
        action = adept(view, random) if random.random() < 0.7 else random.choice(actions)
        for moment in game.play(seat, action, seed):
            for viewers in ((), range(len(names))):
                sentences += [narrator.describe(e.seen_by(viewers), names) for e in moment.events]
            if not game.rules.to_act(moment.state):
                refused += refusals(moment.state, [Step(seat, action), Step(None, action)])
    assert_translated([*sentences, *texts_in(game.view(None).to_json())])
    assert_translated(with_elements, notation=ELEMENTS)
    assert_translated([*refused, *examples], notation=NOTATION)


@pytest.mark.parametrize("seed", range(9))
def test_the_kit_and_the_house_rules_are_translated(seed):
    setup = new_game(Random(seed), 2 + seed % 3).setup
    assert_translated(texts_in(TERRITORIES.kit(setup.names, setup.options)))
    assert_translated([*setup.house_rules_in_words(), setup.narrator.summary()])


def test_the_lessons_are_translated():
    assert_translated(texts_in(TERRITORIES.lessons))


def test_the_figures_are_translated():
    assert_translated(texts_in(TERRITORIES.figures()), notation=["Ann", "Bo"])


def test_the_summary_and_the_options_are_translated():
    texts = [TERRITORIES.title, TERRITORIES.blurb, TERRITORIES.narrator.summary()]
    for option in TERRITORIES.options:
        texts += [option.label, option.help, *texts_in(option.form_field())]
    assert_translated(texts)


@pytest.mark.parametrize(
    "options",
    [
        {"deck": "?"},
        {"deck": "?:1"},
        {"deck": "swap:1+swap:2"},
        {"deck": "swap:99"},
        {"deck": "attack:0+block:0+anti-block:0+revive:0+swap:0"},
        {"props": "?"},
        {"props": "300/300/5"},
        {"props": "999/300/20"},
        {"props": "60/60/20"},
        {"props": [(300, 300, 20)] * 13},
    ],
    ids=str,
)
def test_a_refused_option_is_translated(options):
    with pytest.raises(ValueError, match=r"deck|prop") as caught:
        checked_setup(TERRITORIES, 4, options)
    assert_translated([reason_of(caught.value)], notation=NOTATION)


@pytest.mark.parametrize("typed", ["?", "1.5", "block", "block я.fire", "wind to p2.fire"])
def test_a_refusal_of_what_was_typed_is_translated(typed):
    view = new_game(Random(0), 2).view(0)
    with pytest.raises(IllegalAction) as caught:
        TERRITORIES.read_shorthand(typed, view, NAMES[:2])
    assert_translated([caught.value.message], notation={*NOTATION, "pass"})
