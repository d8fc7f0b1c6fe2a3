"""What happens every few rounds under the house rules: event rounds and underdog rounds."""

from sagetable.core.messages import Message, joined, msg
from sagetable.games.territories.rules.model.position import Position


def event_step(position: Position) -> Message | None:
    """`None` if the game has no event round in which anything happens (T13)."""
    pile, when = position.settings.event_pile, in_rounds(position, position.settings.event_every)
    if when is None or pile == ():
        return None
    if pile is None:
        return msg(
            "{when} turn up the top card. An event fires. Any other card is shared: each player "
            "may declare it once this round.",
            when=when,
        )
    return msg(
        "{when} the top card of the event pile fires. Reshuffle that pile when it is used up.",
        when=when,
    )


def drawn_events(position: Position) -> Message:
    """What becomes of an event, in a game that has some."""
    settings = position.settings
    when = in_rounds(position, settings.event_every)
    if settings.event_pile is not None:
        if when is None:
            return msg("This game has no event round, so the events are not used.")
        return msg("Events cost nothing, and no Block stops them.")
    unforced = (
        msg("ignore it, or force it and lose your turn (once a round, and not while paused)")
        if settings.forcing
        else msg("discard it")
    )
    sentences = [msg("Show a drawn event and draw again.")]
    if when is None:
        sentences.append(msg("After the refills, {action}.", action=unforced))
    else:
        sentences.append(msg("{when} it fires after the refills.", when=when))
        if settings.event_every > 1:
            sentences.append(msg("In other rounds, {action}.", action=unforced))
    return joined(sentences)


def underdog_step(position: Position) -> Message | None:
    """`None` if the game has no underdog round (T14)."""
    when = in_rounds(position, position.settings.underdogs_every)
    if when is None:
        return None
    if len(position.seats) == 2:
        return msg("{when} the last in order revives a piece.", when=when)
    return msg(
        "{when} the last two in order each revive a piece (with two players, only the last).",
        when=when,
    )


def in_rounds(position: Position, period: int) -> Message | None:
    """The start of a sentence, such as "In rounds 4, 8, 12…"; `None` if no such round comes."""
    if not 0 < period <= position.settings.last_round:
        return None
    if period == 1:
        return msg("In every round,")
    # Translators: the start of a sentence about something that happens every few rounds.
    return msg(
        "In rounds {first}, {second}, {third}…", first=period, second=2 * period, third=3 * period
    )
