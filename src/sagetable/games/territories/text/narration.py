"""The `Narrator` of Territories: events, questions, the terminal's menus and a summary."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from sagetable.core.events import Event
from sagetable.core.messages import Message
from sagetable.core.options import Options, Value
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.text import event_sentences, menus, questions
from sagetable.games.territories.text.glossary import usual_position
from sagetable.games.territories.text.in_play import opening_position
from sagetable.games.territories.text.summary import summary


@dataclass(frozen=True)
class Narration:
    """An event does not carry the house rules, as a view does, so `opening` supplies them."""

    opening: Position

    question = staticmethod(questions.question)
    how_to_answer = staticmethod(menus.how_to_answer)
    menu = staticmethod(menus.menu)

    def describe(self, event: Event, names: Sequence[str]) -> Message:
        return event_sentences.describe(event, names, self.opening)

    def summary(self) -> Message:
        return summary(self.opening)


USUAL_NARRATOR = Narration(usual_position())


def narrator_for(players: int, options: Options) -> Narration:
    return _narrator_for(players, tuple(options.items()))


@lru_cache(maxsize=256)  # it is asked for once an event
def _narrator_for(players: int, options: tuple[tuple[str, Value], ...]) -> Narration:
    return Narration(opening_position(players, dict(options)))
