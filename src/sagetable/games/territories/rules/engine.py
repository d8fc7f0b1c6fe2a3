"""Implements `core.protocol.Rules`: each step resolves the first task on the agenda."""

from collections.abc import Sequence

from sagetable.core.chance import Odds
from sagetable.core.errors import IllegalAction
from sagetable.core.events import Event
from sagetable.core.messages import listed, msg
from sagetable.core.options import Options
from sagetable.core.steps import Action, Seat, Step
from sagetable.games.territories.rules import knowledge
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.agenda.tasks import ChanceTask, Decision, pending_decision
from sagetable.games.territories.rules.components.pieces import seat_label
from sagetable.games.territories.rules.model.actions import IDLE_ACTIONS
from sagetable.games.territories.rules.model.position import Clan, Position
from sagetable.games.territories.rules.model.state import Secrets, State
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.options.rule_settings import empty_field, settings_for
from sagetable.games.territories.rules.phases.camps import Deploying
from sagetable.games.territories.rules.phases.dealing import Refill
from sagetable.games.territories.rules.phases.rounds import NewRound

view = knowledge.view
sample = knowledge.sample


def opening(players: int, options: Options) -> State:
    settings, seats = settings_for(players, options), range(players)
    position = Position(
        settings=settings,
        field=empty_field(players, options),
        clans=(Clan(),) * players,
        order=tuple(seats),
        undrawn=len(settings.deck),
        reshuffles=int(options["reshuffles"]),
        event_pile=settings.event_pile or (),
        agenda=(*map(Deploying, seats), *map(Refill, seats), NewRound()),
    )
    empty_hands = ((),) * players
    return State(
        position, Secrets(settings.deck, empty_hands, (empty_hands,) * players, (None,) * players)
    )


def odds(state: State) -> Odds | None:
    agenda = state.position.agenda
    return agenda[0].odds(state) if agenda and isinstance(agenda[0], ChanceTask) else None


def to_act(state: State) -> tuple[Seat, ...]:
    return state.position.agenda[0].seats() if state.position.agenda else ()


def winner(state: State) -> Seat | None:
    return state.position.winner


def idle_action(view: TerritoriesView) -> Action | None:
    """The way to do nothing, which a decision lists first if it has one."""
    first = next(iter(pending_decision(view.position).candidates(view)))
    return first if first in IDLE_ACTIONS else None


def keeps_secrets(state: State) -> bool:
    position, secrets = state
    return position.winner is None and (not position.settings.hands_open or any(secrets.sealed))


def apply(state: State, step: Step) -> tuple[State, Sequence[Event]]:
    builder = StateBuilder(state)
    return _play_step(state, step, builder), builder.events


def advance(state: State, step: Step) -> State:
    return _play_step(state, step, StateBuilder(state, emit_events=False))


def _play_step(state: State, step: Step, builder: StateBuilder) -> State:
    """Check the step against the first task, resolve that, and run on to the next that waits."""
    if state.position.winner is not None:
        rule = "T25" if state.position.ending == "last-standing" else "T26"
        raise IllegalAction(rule, msg("The game is over."))
    (seat, action), task = step, builder.pop_task()
    if isinstance(task, Decision):
        if seat is None or seat not in task.seats():
            waited_for = listed((seat_label(each).upper() for each in task.seats()), "and")
            raise IllegalAction(
                task.rule,
                msg("The game is waiting for a decision from {players}.", players=waited_for),
            )
        task.check(view(state, seat), action)
        task.resolve(builder, seat, action)
    else:
        assert isinstance(task, ChanceTask)
        if seat is not None:
            raise IllegalAction(
                task.rule,
                msg("Nobody decides here: next comes {expected}.", expected=task.expected),
            )
        if action not in (outcomes := task.odds(state).outcomes):
            raise IllegalAction(
                task.rule,
                msg(
                    "Next comes {expected}: {outcomes}.",
                    expected=task.expected,
                    outcomes=listed(outcomes),
                ),
            )
        task.resolve(builder, action)
    builder.run_until_waiting()
    return builder.state()
