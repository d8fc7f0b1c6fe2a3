"""Positions to start a table from."""

from functools import cache
from random import Random

import sagetable
from sagetable.games.territories.rules.agenda.tasks import Task
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.model.actions import Skill
from sagetable.games.territories.text.menus import menu

# As long as names may be, and two that differ only at the end.
LONG_NAMES = [
    "Alexandra Featherstonhaw",
    "Bartholomew Montgomery 2",
    "Bartholomew Montgomery 3",
    "Wilhelmina von Hohenberg",
]
DECISION_KINDS = (
    "deploy",
    "throw",
    "declare",
    "act",
    "take",
    "give",
    "exchange",
    "return",
    "force",
)
_MOST_GAMES = 40


def stones_record(*lines, players="Ann, Bo", options="colours=1 dice=entered"):
    return "\n".join(["Game: stones", f"Players: {players}", f"Options: {options}", *lines])


def deck_of(card):
    """Every hand is then known, whatever the shuffle."""
    return "+".join(f"{each}:{40 if each == card else 0}" for each in Card)


def a_turn_of_territories(players=2):
    """Round 1, with everyone set up and nothing declared."""
    game = sagetable.new_game("territories", players, seed=1, hands="open", deck=deck_of("block"))
    while _kind(game) != "act":
        seat = game.to_act[0]
        game.play(seat, "pass" if _kind(game) == "declare" else game.actions(seat)[0])
    return game.record()


def every_kind_of_decision():
    """By kind, a record of three-player Territories that stops there, from seeded skirmishes."""
    wanted, records = _kinds(Task) - {""}, {}
    for seed in range(_MOST_GAMES):
        game = sagetable.new_game("territories", 3, seed=seed, hands="open", throws="played")
        random = Random(seed)
        while not game.is_over:
            view = game.view(game.to_act[0])
            if _kind(game) not in records and len(view.actions()) > 1:
                records[_kind(game)] = game.record()
            if set(records) == wanted:
                return records
            choices = [action for _, action in menu(view, game.names)]
            strikes = [each for each in choices if getattr(each, "skill", None)]
            game.play(view.seat, random.choice(strikes or choices))
    raise AssertionError(f"Never met: {wanted - set(records)}")


@cache
def crowded_decisions():
    """By kind, a record of four clans that stops there, with plenty declared if it can be."""
    records = {}
    for seed in range(10):
        game, random = (
            sagetable.new_game("territories", LONG_NAMES, seed=seed, throws="played"),
            Random(seed),
        )
        while not game.is_over:
            view = game.view(game.to_act[0])
            choices = [action for _, action in menu(view, game.names)]
            kind = view.position.agenda[0].kind
            if any(getattr(each, "skill", None) is Skill.PAUSE for each in choices):
                kind = "shock"
            declared = sum(len(clan.declared) for clan in view.position.clans)
            is_bare = kind in ("declare", "act") and declared < 6
            if kind not in records and len(choices) > 1 and not is_bare:
                records[kind] = game.record()
            if records.keys() >= {*DECISION_KINDS, "shock"}:
                return records
            strikes = [each for each in choices if getattr(each, "skill", None)]
            game.play(view.seat, random.choice(strikes or choices))
    raise AssertionError(f"Met only {list(records)}")


def _kind(game):
    return game.view(None).position.agenda[0].kind


def _kinds(task):
    return {task.kind}.union(*map(_kinds, task.__subclasses__()))
