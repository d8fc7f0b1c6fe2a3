"""Who made each move, where that is not the player whom the record names for the seat.

It is written as free-text headers, which every reader of format 1 keeps. One that is not in the
form written here stays an ordinary header.
"""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from sagetable.core.messages import msg, msg_plural
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import LONGEST_NAME, can_be_shown
from sagetable.core.steps import Seat
from sagetable.records.record import Notes

CLOCK = "clock"  # in place of a bot's level
BOT_PATTERN = r"[\w.:-]{1,200}"  # a level, the name of a server's own bot, or `module:name`

_NUMBER = r"[0-9]{1,9}"
_FORMS = {
    "Stand-In": rf"the (?:clock|(?P<level>{BOT_PATTERN}) bot) in seat (?P<seat>[1-9]) "
    r"at steps? (?P<steps>[0-9, -]+)",
    "Earlier-Player": rf"seat (?P<seat>[1-9]) until step (?P<step>{_NUMBER}) "
    rf"was (?P<name>.{{1,{LONGEST_NAME}}})",
    "Departure": r"seat (?P<seat>[1-9]) (?:(?P<resigned>resigned)|was removed)"
    rf"(?: after step (?P<step>{_NUMBER}))?",
}
_DEPARTURES = {  # by whether they resigned, and whether the step is known
    (True, True): msg("{name} resigned after step {step}, and a bot played on."),
    (True, False): msg("{name} resigned, and a bot played on."),
    (False, True): msg("{name} was removed after step {step}, and a bot played on."),
    (False, False): msg("{name} was removed, and a bot played on."),
}


class EarlierPlayer(NamedTuple):
    """Someone who had a seat before the game was played on."""

    seat: Seat
    until: int  # the last step that was theirs
    name: str


class Departure(NamedTuple):
    """A person left for good, and a bot played on."""

    seat: Seat
    resigned: bool  # or else they were removed
    after: int | None  # a step, if it is known

    def __str__(self) -> str:
        how = "resigned" if self.resigned else "was removed"
        return how if self.after is None else f"{how} after step {self.after}"

    def sentence(self, name: str) -> str:
        return _DEPARTURES[self.resigned, self.after is not None].fill(name=name, step=self.after)


@dataclass(frozen=True)
class Credits:
    game: RunningGame
    stand_ins: Mapping[int, str] = field(default_factory=dict)  # by step: a level, or `CLOCK`
    earlier: Sequence[EarlierPlayer] = ()  # sorted
    departures: Sequence[Departure] = ()

    def names_at(self, number: int) -> tuple[str, ...]:
        """What to call each seat in telling of a step, such as `Bo's bot` once Bo has left."""
        names = list(self._owners_at(number))
        for seat in self._seats_of_bots_at(number):
            names[seat] = msg("{name}'s bot", name=names[seat])
        return tuple(names)

    def _seats_of_bots_at(self, number: int) -> set[Seat]:
        steps = self.game.steps
        # A departure at an unknown step was at least before the last one.
        seats = {
            seat
            for seat, _, after in self.departures
            if number > (len(steps) - 1 if after is None else after)
        }
        is_by_bot = self.stand_ins.get(number) not in (None, CLOCK)
        mover = steps[number - 1].seat if is_by_bot else None
        return seats if mover is None else {*seats, mover}

    def _owners_at(self, number: int) -> tuple[str, ...]:
        names = list(self.game.setup.names)
        for seat in range(len(names)):
            at = bisect_left(self.earlier, (seat, number))
            if at < len(self.earlier) and self.earlier[at].seat == seat:
                names[seat] = self.earlier[at].name
        return tuple(names)

    def player_of(self, number: int) -> str | None:
        """Who took a step, such as `Bo` or `Adept bot for Bo`. `None` for chance."""
        if (seat := self.game.steps[number - 1].seat) is None:
            return None
        name, stand_in = self._owners_at(number)[seat], self.stand_ins.get(number)
        if stand_in == CLOCK:
            return msg("The clock for {name}", name=name)
        if stand_in is not None:
            return msg("{level} bot for {name}", level=_shown(stand_in), name=name)
        if any(each.seat == seat and each.after is None for each in self.departures):
            return msg("{name} or a bot", name=name)  # version 1 databases did not keep which
        return name

    def other_players(self) -> dict[int, str]:
        """By step, whoever took it in place of the player that its seat is named for."""
        return {
            number: player
            for number, (seat, _) in enumerate(self.game.steps, 1)
            if seat is not None
            and (player := self.player_of(number)) not in (None, self.game.setup.names[seat])
        }

    def winner_name(self) -> str | None:
        if (seat := self.game.winner) is None:
            return None
        return winner_name(self.game.setup.names[seat], self.is_left_to_a_bot(seat))

    def sentences(self) -> list[str]:
        """All of it, for people to read."""
        names = self.game.setup.names
        made: dict[str | None, int] = defaultdict(int)
        for number in sorted(self.stand_ins):
            made[self.player_of(number)] += 1
        return [
            *(
                msg(
                    "Until step {step}, {name} played the seat that is now {successor}'s.",
                    step=until,
                    name=name,
                    successor=names[seat],
                )
                for seat, until, name in self.earlier
            ),
            *(each.sentence(names[each.seat]) for each in self.departures),
            *(
                msg_plural(
                    "{name} made {count} move.", "{name} made {count} moves.", count, name=who
                )
                for who, count in made.items()
            ),
        ]

    def played_on(self, game: RunningGame) -> "Credits":
        """For a game that takes over the first of these steps, perhaps with other players."""
        taken, earlier = len(game.steps), []
        named = [
            *(each for each in self.earlier if each.until < taken),
            *(EarlierPlayer(seat, taken, name) for seat, name in enumerate(self._owners_at(taken))),
        ]
        for (seat, name), spells in groupby(sorted(named), lambda each: (each.seat, each.name)):
            *_, last = spells
            if taken and (last.until < taken or name != game.setup.names[seat]):
                earlier.append(last)
        stand_ins = {number: who for number, who in self.stand_ins.items() if number <= taken}
        return Credits(game, stand_ins, tuple(earlier))

    def carried_on(self, after: int, stand_ins: Mapping[Seat, str]) -> "Credits":
        """For a game resumed after a step, with bots of these levels in people's seats."""
        made = {
            number: level
            for seat, level in stand_ins.items()
            for number in self._decisions(seat)
            if number > after
        }
        departures = [each for each in self.departures if each.seat in stand_ins]
        return replace(self, stand_ins={**self.stand_ins, **made}, departures=departures)

    def is_left_to_a_bot(self, seat: Seat) -> bool:
        """Whether the seat's player has left, or a stand-in bot made its last decision."""
        has_left = any(departure.seat == seat for departure in self.departures)
        last = max(self._decisions(seat), default=0)
        return has_left or self.stand_ins.get(last) not in (None, CLOCK)

    def _decisions(self, seat: Seat) -> list[int]:
        return [number for number, step in enumerate(self.game.steps, 1) if step.seat == seat]

    def _headers(self) -> Iterator[tuple[str, str]]:
        for seat, until, name in self.earlier:
            yield "Earlier-Player", f"seat {seat + 1} until step {until} was {name}"
        for seat in range(len(self.game.setup.names)):
            spans = defaultdict(list)
            for stand_in, run in groupby(self._decisions(seat), self.stand_ins.get):
                first, *rest = run
                if stand_in is not None:
                    spans[stand_in].append(f"{first}-{rest[-1]}" if rest else str(first))
            for stand_in, theirs in spans.items():
                who, steps = CLOCK if stand_in == CLOCK else f"{stand_in} bot", ", ".join(theirs)
                noun = "step" if steps.isdecimal() else "steps"
                yield "Stand-In", f"the {who} in seat {seat + 1} at {noun} {steps}"
        for departure in self.departures:
            yield "Departure", f"seat {departure.seat + 1} {departure}"


def _shown(bot: str) -> str:
    return bot if ":" in bot else bot.capitalize()


def winner_name(name: str, is_left_to_a_bot: bool) -> str:
    return msg("The bot in {name}'s seat", name=name) if is_left_to_a_bot else name


def with_credits(notes: Notes, credits: Credits) -> Notes:
    others = (header for header in notes.headers if not _match(*header))
    return replace(notes, headers=(*others, *credits._headers()))


def read_credits(game: RunningGame, notes: Notes) -> Credits:
    spans, earlier, departures = [], [], {}
    for key, value in notes.headers:
        match = _match(key, value)
        if match is None or (seat := int(match["seat"]) - 1) >= len(game.setup.names):
            continue
        if "steps" in match.re.groupindex:
            who = match["level"] or CLOCK
            who = who if ":" in who else who.lower()
            for first, last in re.findall(rf"({_NUMBER})(?: ?- ?({_NUMBER}))?", match["steps"]):
                spans.append((seat, int(first), int(last or first), who))
        elif "name" in match.re.groupindex:
            earlier.append(EarlierPlayer(seat, int(match["step"]), match["name"]))
        elif (after := int(match["step"]) if match["step"] else None) is None or after <= len(
            game.steps
        ):
            departures[seat] = Departure(seat, bool(match["resigned"]), after)
    stand_ins = dict(_covered(game, sorted(spans)))
    return Credits(game, stand_ins, tuple(sorted(earlier)), tuple(departures.values()))


def _match(key: str, value: str) -> re.Match[str] | None:
    form, tidy = _FORMS.get(key.title()), " ".join(value.split())
    return re.fullmatch(form, tidy, re.IGNORECASE) if form and can_be_shown(tidy) else None


def _covered(
    game: RunningGame, spans: Sequence[tuple[Seat, int, int, str]]
) -> Iterator[tuple[int, str]]:
    """Each decision within a span of its seat's. A search, since a file may list any number."""
    for number, (seat, _) in enumerate(game.steps, 1):
        if seat is not None and (at := bisect_right(spans, (seat, number), key=lambda s: s[:2])):
            its_seat, _, last, stand_in = spans[at - 1]
            if its_seat == seat and number <= last:
                yield number, stand_in
