"""Plays through a companion's entries, and says where they lead."""

from collections.abc import Sequence

from sagetable.core.companion import Choice, Entries, Guidance, Question, Unanswered
from sagetable.core.messages import msg
from sagetable.core.options import Options
from sagetable.games.territories.companion import status
from sagetable.games.territories.companion.leading import lead
from sagetable.games.territories.companion.tracker import Tracker
from sagetable.games.territories.kit.reference import deal_in_words, placing_in_words
from sagetable.games.territories.rules.components.pieces import pieces_of

LOG_LENGTH = 200  # the latest events


def follow(tracker: Tracker) -> Question | None:
    """The first question that has no entry, or `None` if the entries end with the game."""
    tracker.note("T11", placing_in_words())
    tracker.note("T11", deal_in_words(tracker.position))
    try:
        while tracker.position.winner is None:
            lead(tracker, tracker.next_task())
    except Unanswered as stop:
        return stop.question._replace(choices=sorted(stop.question.choices, key=_place))
    tracker.entries.check_all_used()
    return None


def _place(choice: Choice) -> tuple[int, int]:
    """Pieces always come in one order, so that a hand learns where they are."""
    if choice.seat is None:
        return 0, 0
    return choice.seat, [str(piece) for piece in pieces_of(choice.seat)].index(choice.picture or "")


def guide(names: Sequence[str], options: Options, entries: Entries, luck: int) -> Guidance:
    tracker = Tracker(names, options, entries, luck)
    question = follow(tracker)
    position, events = tracker.position, tracker.builder.events
    heading = msg("Round {round}/{last}", round=position.round, last=position.settings.last_round)
    news = [event for event in events[tracker.news_from :] if event.kind != "round"]
    return Guidance(
        heading=heading,
        stages=status.stages(position),
        standings=status.standings(tracker),
        reminders=status.reminders(tracker),
        log=status.lines(tracker, events[-LOG_LENGTH:]),
        news=status.lines(tracker, news),
        question=question,
        cancel_to=tracker.cancel_to,
        is_trial=tracker.is_trial,
    )
