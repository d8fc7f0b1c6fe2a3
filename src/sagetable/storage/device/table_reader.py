"""Rebuilds a table from its document. That may come from a stranger's file, so all is checked.

A fault raises `ValueError` or `NewerFormat`.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from sagetable.bots.levels import LEVELS
from sagetable.core.errors import IllegalAction
from sagetable.core.messages import Message, Template
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import checked_name, checked_setup
from sagetable.core.steps import Step
from sagetable.games.registry import GAMES
from sagetable.records.credits import BOT_PATTERN, EarlierPlayer, winner_name
from sagetable.storage.device.documents import NewerFormat
from sagetable.storage.device.table_format import SeatFields, SummaryFields, TableFields, owner_of
from sagetable.storage.memory import Entry
from sagetable.tables.jobs import jobs_for
from sagetable.tables.table import (
    CHAT_SHOWN,
    RECENT_MOMENTS,
    ChatMessage,
    HelpUse,
    Listing,
    Occupant,
    Prompt,
    Table,
)
from sagetable.tables.tokens import ID_PATTERN
from sagetable.tables.writes import LoggedStep


def read_table(
    fields: TableFields,
    now: float,
    earlier: RunningGame | None = None,
    *,
    checks_chance: bool = False,
) -> Entry:
    """Its clocks go on from `now`. Steps that it shares with `earlier` are not played again."""
    definition = GAMES.get(fields["game"])
    if definition is None or fields["rules"] > definition.version:
        raise NewerFormat
    owner = owner_of(fields["series"])
    occupants = _occupants(fields["seats"], owner.hash)
    setup = checked_setup(definition, [each.name for each in occupants], fields["options"])
    _check_references(fields)
    steps = [Step(seat, definition.notation.read_action(text)) for seat, text, _ in fields["steps"]]
    game = RunningGame(setup)
    if earlier and earlier.setup == setup and earlier.resigned is None:
        game = earlier.copy() if earlier.steps == steps[: len(earlier.steps)] else game
    table = Table(
        id=fields["id"],
        series=fields["series"],
        host=owner.hash,
        seed=int(fields["seed"]),
        time_limit=fields["time_limit"],
        occupants=occupants,
        game=game,
        decisions=tuple(fields["decisions"]),
        inherited=fields["inherited"],
        earlier_players=tuple(
            EarlierPlayer(seat, until, checked_name(name))
            for seat, until, name in sorted(fields["earlier_players"])
        ),
        help_used=frozenset(HelpUse(*each) for each in fields["help_used"]),
        seq=fields["seq"],
        holders={owner.hash: owner.hash},
        stand_ins=dict(fields["stand_ins"]),
        chat=tuple(_announcement(*each) for each in fields["announcements"][-CHAT_SHOWN:]),
        rematch=fields["rematch"],
    )
    table = _with_clocks(
        _played(table, steps, fields["conceded"], checks_chance), fields["time_left"], now
    )
    answers = {
        Prompt(seat, decision): LoggedStep(number, steps[number - 1], decision, None)
        for number, (seat, _, decision) in enumerate(fields["steps"], 1)
        if seat is not None and decision is not None
    }
    return Entry(table, fields["updated"] / 1000, answers, {owner.hash: owner.browser_hash})


def read_summary(table_id: str, fields: SummaryFields) -> Listing:
    if fields["game"] not in GAMES:
        raise NewerFormat
    holder, winner = owner_of(fields["series"]).hash, fields["winner"]
    occupants = _occupants(fields["seats"], holder)
    _require(set(fields["to_act"]) | {winner or 0} <= set(range(len(occupants))), "seats")
    won_by_stand_in = fields["won_by_stand_in"]
    won_by = None if winner is None else winner_name(occupants[winner].name, won_by_stand_in)
    return Listing(
        id=table_id,
        series=fields["series"],
        holder=holder,
        game=fields["game"],
        occupants=occupants,
        to_act=fields["to_act"],
        winner=winner,
        winner_name=won_by,
        step=fields["step"],
        updated=fields["updated"] / 1000,
    )


def _require(condition: object, field: str) -> None:
    if not condition:
        raise ValueError(f"'{field}' does not fit the rest")


def _occupants(seats: Sequence[SeatFields], holder: str) -> tuple[Occupant, ...]:
    for seat in seats:
        _require(seat["bot"] in LEVELS or (seat["person"] and seat["bot"] is None), "seats")
    return tuple(
        Occupant(
            checked_name(seat["name"]),
            seat["bot"],
            holder if seat["person"] else None,
            resigned=seat["resigned"],
            left_after=seat["left_after"],
        )
        for seat in seats
    )


def _check_references(fields: TableFields) -> None:
    """Every id, seat and step that one field names must be possible by the others."""
    seats, steps, decisions = range(len(fields["seats"])), fields["steps"], fields["decisions"]
    ids = fields["id"], fields["series"], fields["rematch"] or fields["id"]
    _require(all(map(ID_PATTERN.fullmatch, ids)) and fields["rematch"] != fields["id"], "id")
    _require(re.fullmatch(r"[0-9]{1,100}", fields["seed"]), "seed")
    _require(len(decisions) == len(seats), "decisions")
    _require(fields["inherited"] <= len(steps), "inherited")
    _require(fields["conceded"] in (None, *seats), "conceded")
    for seat, _, decision in steps:
        _require(seat is None or seat in seats, "steps")
        _require(decision is None or (seat is not None and decision < decisions[seat]), "steps")
    for each in fields["seats"]:
        _require((each["left_after"] or 0) <= len(steps), "seats")
    for seat, until, _ in fields["earlier_players"]:
        _require(seat in seats and until <= len(steps), "earlier_players")
    for number, who in fields["stand_ins"]:
        is_decision = 1 <= number <= len(steps) and steps[number - 1][0] is not None
        _require(is_decision and re.fullmatch(BOT_PATTERN, who), "stand_ins")
    has_person = any(each["person"] for each in fields["seats"])
    for _, seat, _ in fields["help_used"]:
        _require(seat in seats and has_person, "help_used")


def _played(
    table: Table, steps: Sequence[Step], conceded: int | None, checks_chance: bool
) -> Table:
    game, recent = table.game, []
    for number, step in enumerate(steps[len(game.steps) :], len(game.steps) + 1):
        if checks_chance and step.seat is None and number > table.inherited:
            _require(step.action == game.next_outcome(table.seed), "seed")
        try:
            if number > len(steps) - RECENT_MOMENTS:
                recent.append(game.apply(step))
            else:
                game.advance(step)
        except IllegalAction as error:
            raise ValueError(f"step {number}: {error}") from None
    if conceded is not None:
        game.resign(conceded)
    _require(game.next_outcome(table.seed) is None, "steps")  # or nobody could ever move
    return replace(table, recent=tuple(recent))


def _with_clocks(table: Table, time_left: dict[str, int], now: float) -> Table:
    timed = [job.prompt for job in jobs_for(table) if job.is_clock]
    _require(set(map(str, timed)) == set(time_left), "time_left")
    return replace(table, deadlines={each: now + time_left[str(each)] / 1000 for each in timed})


def _announcement(number: int, template: str, arguments: dict[str, str]) -> ChatMessage:
    """A placeholder may only be a plain name, since `str.format` can do far more."""
    for name in arguments:
        _require(re.fullmatch(r"[a-z_]+", name), "announcements")
    rest = re.sub(r"\{(\w+)\}", lambda found: "" if found[1] in arguments else "{", template)
    _require("{" not in rest and "}" not in rest, "announcements")
    return ChatMessage(number, None, Message(Template(template), arguments))
