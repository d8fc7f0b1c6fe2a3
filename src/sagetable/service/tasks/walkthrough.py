"""A walkthrough: a kept record as the positions, or stops, that its review page steps through."""

import gzip
import json
from collections.abc import Iterator
from typing import Any

from sagetable.core.events import Moment
from sagetable.core.running_game import RunningGame
from sagetable.core.steps import Json
from sagetable.locales.translator import translator_for
from sagetable.records.credits import Credits, read_credits
from sagetable.records.fairness import checked_hash, why_unchecked
from sagetable.records.reading import read_tidy_record
from sagetable.tables.player_help import HELP_HEADER


def packed_walkthrough(text: str, language: str) -> bytes:
    """As gzipped JSON: the views repeat themselves, and the server has only to pass it on."""
    translated = translator_for([language]).data(walkthrough(text))
    return gzip.compress(json.dumps(translated).encode(), compresslevel=5)


def walkthrough(text: str) -> dict[str, Any]:
    game, notes = read_tidy_record(text)
    definition, names, _ = game.setup
    credits = read_credits(game, notes)
    return {
        "game": definition.name,
        "house_rules": game.setup.house_rules_in_words(),
        "rule_details": game.setup.rule_details(),
        "names": names,
        "winner": game.winner,
        "winner_name": credits.winner_name(),
        "credits": credits.sentences(),
        "resigned": game.resigned,
        "checked_hash": checked_hash(notes),
        "unchecked": why_unchecked(notes),
        "help": notes.header(HELP_HEADER),
        "stops": list(_stops(game, credits)),
    }


def _stops(game: RunningGame, credits: Credits) -> Iterator[dict[str, Json]]:
    """The opening, then about a line of the record each, then the end."""
    before = RunningGame(game.setup).state
    yield _bare_stop(game, before, 0)
    run: list[Moment] = []
    choice: dict[str, Json] = {}
    for moment in game.history():
        its_choice = _choice(credits, before, moment)
        if run and _starts_stop(game, run[-1], moment, bool(its_choice), bool(choice)):
            yield _stop(credits, run, choice)
            run, choice = [], {}
        run.append(moment)
        choice, before = choice or its_choice, moment.state
    if run:
        yield _stop(credits, run, choice)
        yield _bare_stop(game, before, len(game.steps))


def _starts_stop(
    game: RunningGame, last: Moment, moment: Moment, is_choice: bool, has_choice: bool
) -> bool:
    """A stop has one choice at most. Forced moves, and a deal of many cards, get none each."""
    starts_line = game.setup.definition.notation.starts_line(moment.step)
    if moment.step.seat is not None:
        return is_choice and (starts_line or has_choice)
    is_secret = [any(event.secret for event in each.events) for each in (last, moment)]
    return starts_line and not (last.step.seat is None and all(is_secret))


def _choice(credits: Credits, before: object, moment: Moment) -> dict[str, Json]:
    """A decision that was not forced is shown as its player saw it, with the move drawn on."""
    game, (seat, action) = credits.game, moment.step
    if seat is None or len((view := game.rules.view(before, seat)).actions()) == 1:
        return {}
    return {
        "shown": moment.number - 1,
        "seat": seat,
        "player": credits.player_of(moment.number),
        "view": view.to_json(),
        "played": game.setup.definition.describe_action(
            view, action, credits.names_at(moment.number)
        ),
    }


def _stop(credits: Credits, run: list[Moment], choice: dict[str, Json]) -> dict[str, Json]:
    game = credits.game
    describe = game.setup.narrator.describe
    everyone = range(len(game.setup.names))  # whoever has a record knows all that is in it
    return {
        **_bare_stop(game, run[-1].state, run[-1].number),
        "first": run[0].number,
        "lines": [
            describe(event.seen_by(everyone), credits.names_at(moment.number))
            for moment in run
            for event in moment.events
        ],
        **choice,
    }


def _bare_stop(game: RunningGame, state: object, step: int) -> dict[str, Json]:
    """`first` to `last` are a stop's steps, and `shown` counts those that its view follows."""
    return {
        "first": step + 1,
        "last": step,
        "shown": step,
        "seat": None,
        "player": None,
        "view": game.rules.view(state, None).to_json(),
        "played": None,
        "lines": [],
    }
