"""The engine plays with real places and hands. The companion, told what it asks, must agree."""

from copy import deepcopy
from itertools import permutations, product
from random import Random

import pytest

from sagetable.core.steps import Step
from sagetable.games.territories.companion.guide import follow
from sagetable.games.territories.companion.tracker import Tracker
from sagetable.games.territories.rules import engine
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.model.actions import (
    SKILL_ELEMENTS,
    Attack,
    DoubleAttack,
    Skill,
    Torrent,
)
from sagetable.games.territories.rules.model.position import StandingBlock
from sagetable.games.territories.rules.phases.declarations.declaring import Declaring
from sagetable.games.territories.rules.phases.turns import Acting, PlayerTurn
from tests.conformance.territories import random_house_rules
from tests.support.companion import NAMES, Film, Watcher, followed
from tests.support.territories import ANN, BO, CY, EARTH, FIRE, WATER, WIND, opening, scene

MIDDLE, TARGET, SECOND_TARGET, BYSTANDER = (375, 375), (375, 295), (375, 455), (495, 495)
BEYOND = (375, 100), (375, 650)
# For each blocker: an Earth out of range, one whose push goes out of range, and one whose does not.
EARTHS = {BO: (None, (225, 375), (315, 375)), CY: (None, (269, 481), (333, 417))}
OTHER_READINGS = {
    "fire": "once",
    "double_cost": "pair",
    "block_doubles": True,
    "earth": "strikes",
    "shock": "unblocked",
}


def watch(position, film, first=(), blockers=()):
    watcher = Watcher(film, first, blockers)
    names = NAMES[: len(position.clans)]
    watcher.tracker = Tracker(names, position.settings.options, watcher, luck=0)
    follow(watcher.tracker)
    assert watcher.seen() == followed(film.events), watcher.given
    return watcher


def memory(position):
    clans = [(c.knockouts, c.skill_spent, c.paused, c.paused_next) for c in position.clans]
    return set(position.field.spots), clans, position.paused_pieces_next, position.winner


def strikes(target, second):
    """Every striker, with every skill that it has."""
    extras = {Skill.PAUSE: {"pausing": second}, Skill.PEEK: {"peeking": BO}}
    yield from (Attack(element, target) for element in Element)
    for skill, element in SKILL_ELEMENTS.items():
        yield Attack(element, target, skill, **extras.get(skill, {}))
    yield Torrent(target, Piece(ANN, WIND))
    for element in Element:
        yield DoubleAttack(element, tuple(sorted((target, second))), Card.DOUBLE_ATTACK)


def layouts(strike, target, second, blockers):
    """Each target in range or not, with every place for the blockers' Earths and a bystander."""
    seconds = (SECOND_TARGET, BEYOND[1]) if isinstance(strike, DoubleAttack) else (BEYOND[1],)
    if getattr(strike, "skill", None) is Skill.BURN:
        seconds = (BYSTANDER, BEYOND[1])
    base = {Piece(ANN, strike.striker): MIDDLE}
    for at, second_at in product((TARGET, BEYOND[0]), seconds):
        is_lapse = at != TARGET and second_at != SECOND_TARGET
        for earths in [()] if is_lapse else product(*(EARTHS[seat] for seat in blockers)):
            placed = zip(blockers, earths, strict=False)
            moved = {Piece(seat, EARTH): spot for seat, spot in placed if spot}
            yield base | moved | {target: at, second: second_at}


def endings(state, film):
    """Every way in which Ann's strike can go on, by chance or by anyone's choice."""
    task = state.position.agenda[0]
    if isinstance(task, Acting):
        yield state.position, film
        return
    if odds := engine.odds(state):
        steps = [Step(None, outcome) for outcome in odds.outcomes]
    else:
        steps = [Step(task.seat, each) for each in engine.view(state, task.seat).actions()]
    for step in steps[: 1 if task.kind in ("push", "steal", "return") else None]:  # unfollowed
        after, events = engine.apply(state, step)
        branch = deepcopy(film, {id(each): each for each in (*film.events, *film.spots)})
        branch.add(task, step.action, events)
        yield from endings(after, branch)


def real_strikes(start, strike, spots, blockers):
    builder = StateBuilder(start._replace(position=start.position._replace(agenda=())))
    builder.place(spots)
    builder.update(blocks=tuple(StandingBlock(seat, ANN) for seat in blockers))
    film = Film(builder.position)
    builder.schedule(PlayerTurn(ANN), Acting(BO))
    Declaring(ANN, 0).resolve(builder, ANN, strike)
    builder.pop_task()
    builder.run_until_waiting()
    film.add(None, strike, builder.events)
    return endings(builder.state(), film)


@pytest.mark.parametrize(
    ("players", "targets", "options"),
    [
        (2, list(Element), {}),
        (2, list(Element), OTHER_READINGS),
        (2, [FIRE], {"fire": "dice", "without": "p2.earth-skill", "range": 180, "push": 0}),
        (3, [WATER], {}),
        (3, [WATER], OTHER_READINGS),
    ],
)
def test_what_happens_now_for_every_strike_block_distance_and_reaction(players, targets, options):
    hands = [[Card.SWAP]] * players
    whole = scene(hands=hands, side=750, **options).game.state
    without_wind = scene({WIND: None}, hands=hands, side=750, **options).game.state
    rivals = range(1, players)
    kinds, count = set(), 0
    for element in targets:
        target = Piece(BO, element)
        second = Piece(players - 1, WIND if (players, element) == (2, WATER) else WATER)
        for strike, size in product(strikes(target, second), range(players)):
            is_torrent = isinstance(strike, Torrent)
            start = without_wind if is_torrent else whole
            first = ["correct", "p1.wind", "nobody", "try"] if is_torrent else ["try"]
            for blockers in permutations(rivals, size):
                for spots in layouts(strike, target, second, blockers):
                    for position, film in real_strikes(start, strike, spots, blockers):
                        watcher = watch(position, film, first, [NAMES[each] for each in blockers])
                        assert memory(watcher.tracker.position) == memory(position), watcher.given
                        kinds |= {event.kind for event in film.events}
                        count += 1
    assert count > 100
    assert kinds >= {"hit", "double-hit", "blocked", "lapse", "burn", "flame-dies", "revive"}
    assert WATER not in targets or kinds >= {"counter", "push", "heavy-hit", "dodge"}


def whole_game(seed):
    random = Random(seed)
    options = random_house_rules(random) if seed % 2 else {}
    options = {"range": 450, "close_range": 350, **options}  # so that random players fight
    if seed % 10 == 0:  # small clans can be wiped out
        options |= {"without": "wind+earth+thunder", "range": 1000}
    game = opening(2 + seed % 3, **options).game
    state, film = game.state, Film(game.state.position)
    while state.position.winner is None:
        if odds := engine.odds(state):
            step = Step(None, odds.pick(random.getrandbits(64)))
        else:
            seat = engine.to_act(state)[0]
            by_verb = {}
            for action in engine.view(state, seat).actions():
                by_verb.setdefault(str(action).split()[0], []).append(action)
            step = Step(seat, random.choice(random.choice(list(by_verb.values()))))
        task = state.position.agenda[0]
        state, events = engine.apply(state, step)
        film.add(task, step.action, events)
    return state.position, film


def test_whole_games_go_the_same_way_and_end_the_same_way():
    asked, results = set(), set()
    for seed in range(60):
        position, film = whole_game(seed)
        watcher = watch(position, film)
        assert memory(watcher.tracker.position) == memory(position), seed
        asked.update(watcher.kinds)
        results.add(position.ending)
    assert results == {"last-standing", "most-pieces", "knockouts", "throw-off"}
    assert asked >= {"turn-up", "force", "return", "judgment", "lightning", "flame", "correct"}
