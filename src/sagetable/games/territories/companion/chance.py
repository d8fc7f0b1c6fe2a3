"""Throw-offs and other random choices. The players may settle one, or leave it to the companion.

Either way the entry is the outcome itself, so playing through the entries draws nothing.
"""

from sagetable.core.chance import keyed_number
from sagetable.core.companion import Choice, Question
from sagetable.core.messages import Message, msg
from sagetable.core.steps import Action
from sagetable.games.territories.companion.tracker import Tracker, piece_choice
from sagetable.games.territories.rules.agenda.tasks import ChanceTask
from sagetable.games.territories.rules.model.actions import FlameDice, Lightning, ThrowOffResult
from sagetable.games.territories.rules.model.state import State
from sagetable.games.territories.rules.phases.event_cards import Judgment, PickingLightningTarget
from sagetable.games.territories.rules.phases.rounds import GoingFirst, Victory
from sagetable.games.territories.rules.phases.strikes import Flame
from sagetable.games.territories.rules.phases.throw_offs import ChanceThrowOff

_THROW_OFFS = {  # by purpose: the kind of question, its rule and its text
    GoingFirst.purpose: ("first", "T12", msg("Throw off to go first. Who wins?")),
    Flame.purpose: ("flame", "T23", msg("Throw off over Flame Burn. Who wins?")),
    Judgment.purpose: ("judgment", "T24", msg("Throw off to escape Thunder Judgment. Who loses?")),
    Victory.purpose: ("victory", "T26", msg("Throw off for the game. Who wins?")),
}


def chance_question(tracker: Tracker, task: ChanceTask) -> tuple[Question, dict[str, Action]]:
    """The question, and the outcome of each entry."""
    odds = task.odds(State(tracker.position, tracker.builder.secrets))
    drawn = odds.pick(keyed_number(tracker.luck, tracker.entries.used))
    choices = [_choice(tracker, outcome) for outcome in odds.outcomes]
    if not (isinstance(task, ChanceThrowOff) and tracker.position.settings.throws_played):
        choices.append(Choice(str(drawn), msg("Draw lots"), style="random"))
    notes: list[Message] = []
    if isinstance(task, ChanceThrowOff):
        kind, rule, text = _THROW_OFFS[task.stake.purpose]
        if task.stake.winner_of_a_tie() is not None:
            notes.append(msg("A tie goes to the target's owner."))
    elif isinstance(task, PickingLightningTarget):
        kind, rule = "lightning", task.rule
        text = msg("{player} loses a piece at random.", player=tracker.names[task.seat])
    else:
        kind, rule, text = "flame", task.rule, msg("Does Flame Burn take a second enemy?")
    return Question(kind, rule, text, choices, notes), {str(each): each for each in odds.outcomes}


def _choice(tracker: Tracker, outcome: Action) -> Choice:
    match outcome:
        case ThrowOffResult(seat):
            return tracker.seat_choice(seat, str(outcome))
        case Lightning(piece):
            return piece_choice(piece, str(outcome))
    return Choice(str(outcome), msg("Yes") if outcome is FlameDice.WIN else msg("No"))
