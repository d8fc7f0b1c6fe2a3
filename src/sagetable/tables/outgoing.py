"""What each caller may see of a table, as plain data with untranslated messages.

Every snapshot, event, preview and record is built here, for the seats that the caller holds.
"""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from sagetable.bots.seating import BOTS_GAVE_UP, SEATS_HEADER, seats_header
from sagetable.bots.view_data import write_view
from sagetable.core.chance import seed_hash
from sagetable.core.events import Event, Moment
from sagetable.core.messages import msg
from sagetable.core.protocol import Pointing, View
from sagetable.core.setup import Setup
from sagetable.core.steps import Json, Seat
from sagetable.records.credits import CLOCK, with_credits
from sagetable.records.fairness import with_proof
from sagetable.records.record import Notes
from sagetable.records.writing import write_record
from sagetable.tables.commands.undo import seconds_to_answer
from sagetable.tables.errors import Conflict
from sagetable.tables.player_help import HELP_HEADER, help_header, help_on_offer
from sagetable.tables.table import Caller, Listing, Occupant, Prompt, Table, UndoRequest
from sagetable.tables.tokens import SPECTATOR

_MOST_FRAMES = 400
# A move's answer and its sockets' messages share these results, so never change one.
_cache_briefly = lru_cache(64)


def snapshot(table: Table, caller: Caller, now: float) -> dict[str, Any]:
    held = caller.seats
    return {
        **_for_everyone(table),
        "host": caller.is_host,
        "seats": [_seat(each, seat in held) for seat, each in enumerate(table.occupants)],
        "aids": help_on_offer(table, caller),
        "undo_request": table.undo_request and _undo_request(table, table.undo_request, now),
        "view": _present_view(table, held),
        "prompts": [_prompt(table, each) for each in table.prompts if table.asks(caller, each)],
        "clocks": [
            {"seat": prompt.seat, "seconds_left": round(max(0, due - now), 1)}
            for prompt, due in sorted(table.deadlines.items())
        ],
    }


@_cache_briefly
def _for_everyone(table: Table) -> dict[str, Any]:
    game = table.game
    return {
        "id": table.id,
        "game": game.setup.definition.name,
        "options": dict(game.setup.options),
        "house_rules": game.setup.house_rules(),
        "house_rules_in_words": game.setup.house_rules_in_words(),
        "real_board": table.is_at_real_board,
        "time_limit": table.time_limit,
        "seed_hash": seed_hash(table.seed),
        "host_seats": list(table.seats_of(table.host)),
        "rematch": table.rematch,
        "rated": table.rated,
        "listed": table.listed,
        "tournament": table.tournament,
        "cancelled": table.cancelled,
        "seq": table.seq,
        "step": len(game.steps),
        "inherited": table.inherited,
        "undos": table.undos,
        "started": table.started,
        "over": table.is_over,
        "winner": game.winner,
        "winner_name": table.credits.winner_name(),
        "to_act": [prompt.seat for prompt in table.prompts],
        "notice": _notice(table),
    }


def _notice(table: Table) -> str | None:
    if table.cancelled:
        announced = (each.text for each in reversed(table.chat) if each.name is None)
        return next(announced, msg("The game is over."))  # the last one says why
    if table.is_stalled:
        return BOTS_GAVE_UP
    if not table.failing:
        return None
    occupant = table.occupants[min(table.failing).seat]
    if not occupant.is_persons:
        notice = msg("{name} cannot move, and keeps trying. The log says why.")
    elif occupant.bot:
        notice = msg("The bot in {name}'s seat cannot move, and keeps trying. The log says why.")
    else:
        notice = msg("The clock in {name}'s seat cannot move, and keeps trying. The log says why.")
    return notice.fill(name=occupant.name)


def _undo_request(table: Table, request: UndoRequest, now: float) -> dict[str, Any]:
    """Only a real board has these, where no move is secret."""
    first, *later = table.game.steps[request.kept :]
    return {
        "id": request.id,
        "seat": request.seat,
        "action": str(first.action),
        "later": len(later),
        "waiting_for": list(request.waiting_for),
        "declined_by": request.declined_by,
        "seconds_left": round(seconds_to_answer(request, now), 1),
    }


def update(
    table: Table, caller: Caller, now: float, since: int | None, messages_sent: int = 0
) -> dict[str, Any]:
    """The snapshot, with what happened after step `since`; with `None`, the whole log."""
    held = caller.seats
    events: list[dict[str, Any]] = []
    framed: deque[Moment] = deque(maxlen=0 if since is None else _MOST_FRAMES)
    for moment in table.moments_after(since or 0):
        events += ({**event, "step": moment.number} for event in _events(table, moment, held))
        framed.append(moment)
    frames = [{"step": each.number, "view": _view_after(table, each, held)} for each in framed]
    chat = [message._asdict() for message in table.chat if message.number > messages_sent]
    message = {**snapshot(table, caller, now), "events": events, "frames": frames, "chat": chat}
    if not since and (details := table.game.setup.rule_details()):
        message["rule_details"] = details
    return message


def presence(table: Table, everywhere: Mapping[str, int], here: Iterable[str]) -> dict[str, Any]:
    """The seats connected, by the holders on every server's sockets and on this one's."""
    sockets = Counter(everywhere) | Counter(here)
    # A removed person is left out: another server may still report them, and as a spectator too.
    unseated = {SPECTATOR, *table.holders.values()} - {each.holder for each in table.occupants}
    return {
        "seats": [seat for seat, each in enumerate(table.occupants) if each.holder in sockets],
        "spectators": sum(count for holder, count in sockets.items() if holder in unseated),
    }


def preview(table: Table, caller: Caller, prompt: Prompt, pointing: Pointing) -> Json:
    definition = table.game.setup.definition
    caller.check_holds(prompt.seat)
    if prompt not in table.prompts or definition.preview is None:
        raise Conflict(msg("There is nothing to preview for that prompt."))
    return definition.preview(table.game.view(prompt.seat), pointing)


def whole_view(table: Table, caller: Caller, prompt: Prompt) -> Json:
    """The view for one of the caller's open prompts, from which a bot can rebuild the object."""
    caller.check_holds(prompt.seat)
    if prompt not in table.prompts or not table.asks(caller, prompt):
        raise Conflict(msg("That prompt is not open. Read the table again for your current one."))
    return {"view": write_view(table.game.view(prompt.seat))}


def record(table: Table) -> str:
    if table.is_competitive and table.prompts:  # playing on from it would give hints
        raise Conflict(msg("The record of a rated or tournament game is ready when it is over."))
    if not table.is_over and table.game.rules.keeps_secrets(table.game.state):
        raise Conflict(
            msg("The record would show hidden cards. It is ready when the game is over.")
        )
    notes = with_credits(Notes().with_header(SEATS_HEADER, seats_header(table.bots)), table.credits)
    if table.help_used:
        notes = notes.with_header(HELP_HEADER, help_header(table))
    proven = with_proof(notes, table.seed, reveal=table.is_over, inherited=table.inherited)
    return write_record(table.game, proven)


def listing(entry: Listing, token: str) -> dict[str, Any]:
    return {
        "id": entry.id,
        "token": token,
        "game": entry.game,
        "seats": [_seat(each, each.holder == entry.holder) for each in entry.occupants],
        "to_act": entry.to_act,
        "over": entry.winner is not None,
        "winner": entry.winner,
        "winner_name": entry.winner_name,
        "step": entry.step,
        "updated": datetime.fromtimestamp(entry.updated, UTC).isoformat(timespec="seconds"),
    }


def _seat(occupant: Occupant, mine: bool) -> dict[str, Any]:
    return {
        "name": occupant.name,
        "bot": occupant.playing_bot,
        "remote": occupant.remote,
        "open": occupant.is_open,
        "mine": mine,
        "person": occupant.holder is not None and not occupant.remote,
        "person_id": occupant.person_id,
        "resigned": occupant.resigned,
        "removed": occupant.removed,
        "player": occupant.player,
    }


@_cache_briefly
def _present_view(table: Table, held: tuple[Seat, ...]) -> dict[str, Any]:
    return _view(table, table.game.state, held)


def _view_after(table: Table, moment: Moment, held: tuple[Seat, ...]) -> dict[str, Any]:
    is_last = moment.number == len(table.game.steps)
    return _present_view(table, held) if is_last else _view(table, moment.state, held)


def _view(table: Table, state: object, held: Sequence[Seat]) -> dict[str, Any]:
    """At a shared screen, the view of whoever must act there next."""
    rules = table.game.rules
    acting = [seat for seat in rules.to_act(state) if seat in held]
    view: dict[str, Any] = rules.view(state, next(iter(acting or held), None)).to_json()
    return view


@_cache_briefly
def _prompt(table: Table, prompt: Prompt) -> dict[str, Any]:
    return prompt_json(table.game.setup, str(prompt), table.game.view(prompt.seat))


def prompt_json(setup: Setup, prompt_id: str, view: View) -> dict[str, Any]:
    definition, names, _ = setup
    return {
        "id": prompt_id,
        "seat": view.seat,
        "actions": [str(action) for action in view.actions()],
        "question": definition.narrator.question(view, names),
        "guide": definition.prompt_details(view, names),
    }


def _events(table: Table, moment: Moment, held: Sequence[Seat]) -> Iterator[dict[str, Any]]:
    setup = table.game.setup._replace(names=table.credits.names_at(moment.number))
    seat = moment.step.seat
    if seat is not None and table.stand_ins.get(moment.number) == CLOCK:
        text = msg("{name} ran out of time.", name=setup.names[seat])
        yield {"kind": "time-out", "rule": None, "text": text, "seat": seat}
    for event in moment.events:
        if len(held) > 1 and event.secret and set(held) & set(event.secret.seats):
            # Several people read this screen, so the page must choose when to show the secret.
            secret = {**event_json(setup, event.seen_by(held)), "seats": list(event.secret.seats)}
            yield {**event_json(setup, event.seen_by(())), "secret": secret}
        else:
            yield event_json(setup, event.seen_by(held))


def event_json(setup: Setup, event: Event) -> dict[str, Any]:
    text = setup.narrator.describe(event, setup.names)
    return {**event.facts, "kind": event.kind, "rule": event.rule, "text": text}
