"""The aside "What happens now?": any strike, tried in the game as it stands."""

from collections.abc import Iterator
from dataclasses import dataclass

from sagetable.core.companion import Choice, Question
from sagetable.core.messages import listed, msg
from sagetable.core.steps import Seat
from sagetable.games.territories.companion import declaring
from sagetable.games.territories.companion.resolving import resolve
from sagetable.games.territories.companion.tracker import Tracker
from sagetable.games.territories.rules.agenda.tasks import Task
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import seat_label
from sagetable.games.territories.rules.model.actions import Attack, Strike, Torrent
from sagetable.games.territories.rules.model.position import Position, StandingBlock
from sagetable.games.territories.rules.phases.declarations.declaring import Declaring
from sagetable.games.territories.rules.phases.reactions import Reactions
from sagetable.games.territories.rules.phases.turns import Acting, PlayerTurn
from sagetable.games.territories.text.in_play import can_declare
from sagetable.games.territories.text.questions import question

_APPLY = Choice("apply", msg("Apply it to our game"), style="main")


@dataclass(frozen=True)
class _EndOfTrial(Task):
    """Marks where the game's own agenda begins."""


def try_strike(tracker: Tracker) -> None:
    """Returns only if the outcome is applied. It then counts as that player's action."""
    builder, before = tracker.builder, tracker.position
    tracker.is_trial = True
    # Whatever was declared, any strike may be tried in its place.
    clans = tuple(clan._replace(declared=(), cards_declared=0) for clan in before.clans)
    seat, strike = declaring.name_strike(
        tracker,
        before._replace(clans=clans),
        declaring.STRIKE_CARDS,
        lambda seat, strike: _has_skill_left(before, seat) or not _uses_skill(strike),
    )
    if before.can_be_blocked(strike):
        others = [block for block in before.blocks if block.on != seat]
        on_striker = [StandingBlock(owner, seat) for owner in _blockers(tracker, seat)]
        builder.update(blocks=(*others, *on_striker))
    builder.update_clan(seat, declared=(), skill_spent=not _has_skill_left(before, seat))
    Declaring(seat, 0).resolve(builder, seat, strike)
    builder.pop_task()  # the next player's declaration
    has_lapsed = _play_turn(tracker, seat)
    tracker.ask(Question("outcome", "", msg("That is the outcome."), [_APPLY]))
    tracker.is_trial = False
    clan = before.clans[seat]
    declared = tuple(each for each in clan.declared if each != clan.strike)
    builder.update_clan(
        seat, declared=declared, cards_declared=clan.cards_declared, has_acted=clan.has_acted
    )
    if tracker.position.winner is None:
        builder.update(phase=before.phase, turn=before.turn)
    if not has_lapsed:
        tracker.acted.add(seat)


def _uses_skill(strike: Strike | None) -> bool:
    return isinstance(strike, Torrent) or (isinstance(strike, Attack) and bool(strike.skill))


def _has_skill_left(position: Position, seat: Seat) -> bool:
    """Counting one that went with a declared strike which has not yet been made."""
    clan = position.clans[seat]
    return not clan.skill_spent or (_uses_skill(clan.strike) and not clan.has_acted)


def _blockers(tracker: Tracker, seat: Seat) -> Iterator[Seat]:
    """In the order of their Blocks."""
    position, player = tracker.position, tracker.names[seat]
    able = [other for other in position.opponents(seat) if can_declare(position, other, Card.BLOCK)]
    standing = [block.owner for block in position.blocks if block.on == seat]
    text = msg("Whose Block stands on {player}?", player=player)
    more = [Choice("nobody", msg("Nobody"))]
    if standing:
        owners = listed((tracker.names[owner] for owner in standing), "and")
        label = msg("{players}, as declared", players=owners)
        more.append(Choice("as-declared", label, style="main"))
    while able:
        entry = tracker.ask(
            Question("blocker", "T21", text, [*map(tracker.seat_choice, able), *more])
        )
        if entry == "as-declared":
            yield from standing
        owner = next((each for each in able if seat_label(each) == entry), None)
        if owner is None:
            return
        yield owner
        able.remove(owner)
        text, more = msg("Who else Blocks {player}?", player=player), more[:1]


def _play_turn(tracker: Tracker, seat: Seat) -> bool:
    """Returns whether the strike lapsed, which leaves the player's action still to come."""
    has_lapsed = False
    tracker.builder.schedule(PlayerTurn(seat), _EndOfTrial())
    while tracker.position.winner is None:
        match task := tracker.next_task():
            case _EndOfTrial():
                break
            case Acting():
                has_lapsed = True
                tracker.note(task.rule, question(tracker.view(seat, task), tracker.names))
            case Reactions() if has_lapsed:
                pass
            case _:
                resolve(tracker, task)
    return has_lapsed
