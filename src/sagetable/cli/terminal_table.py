"""A game at the terminal: it shows, asks, lets bots move, and keeps the record saved."""

import sys
import time
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from pathlib import Path

from rich.console import Console

from sagetable.bots.levels import TableBot
from sagetable.bots.seating import BOTS_GAVE_UP, HUMAN, bot_seed, bots_give_up
from sagetable.cli import screen
from sagetable.cli.errors import BadInput, checking_input
from sagetable.cli.files import back_up, save_record
from sagetable.cli.question import Question
from sagetable.core.errors import BotError, IllegalAction, illegal_choice
from sagetable.core.events import Moment
from sagetable.core.messages import joined, msg, msg_plural, reason_of
from sagetable.core.steps import Seat
from sagetable.records.credits import read_credits, with_credits
from sagetable.records.record import Record
from sagetable.records.writing import write_record
from sagetable.user_bots.bot_process import BotProcess

_PAUSE_SECONDS = 0.2
_CLEAR_WITH_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"
_COMMANDS = {
    "help": msg("this list"),
    "rules": msg("how to play"),
    "board": msg("show the position again"),
    "save [FILE]": msg("say where the game is kept, or keep it in FILE from now on"),
    "quit": msg("stop; the game is kept"),
}


class _Quit(Exception):
    """The players typed `quit`, or their input ended."""


class TerminalTable:
    def __init__(
        self,
        record: Record,
        bots: Sequence[str | None],
        seed: int,
        console: Console,
        stand_ins: Mapping[Seat, str],
        own_bots: Mapping[str, BotProcess],
    ) -> None:
        self._notes = record.notes
        self._credits = partial(read_credits(*record).carried_on, len(record.game.steps), stand_ins)
        self._game = record.game
        self._bots = bots
        self._own_bots = own_bots
        self._people = [seat for seat, level in enumerate(bots) if level is None]
        self._seed = seed
        self._console = console
        self._is_interactive = console.is_terminal and sys.stdin.isatty()
        self._decisions = Counter(step.seat for step in record.game.steps)
        self._path = Path()
        self._at_the_screen: Seat | None = None
        self._unread: dict[Seat, list[Moment]] = {seat: [] for seat in self._people}

    @property
    def _record(self) -> Record:
        return Record(self._game, with_credits(self._notes, self._credits()))

    def save_to(self, path: Path, *, replacing_itself: bool = False) -> None:
        """Save there now and from now on. Raises `BadInput` if that cannot be done."""
        backup = None if replacing_itself else back_up(path)
        save_record(self._record, path)
        self._path = path
        if backup:
            self._console.print(
                msg("What was in {path} is now in {backup}", path=path, backup=backup)
            )

    def play(self) -> bool:
        """Play until the game ends or the players leave. True if they left by Ctrl-C.

        If a user's bot fails, the game is saved and `BadInput` says why.
        """
        screen.show_title(self._console, self._game)
        self._show_house_rules()
        if self._people:
            self._console.print(
                msg("Type help for the commands, or rules for how to play."), end="\n\n"
            )
        interrupted = False
        try:
            self._play_to_the_end()
        except (_Quit, KeyboardInterrupt) as leaving:
            interrupted = isinstance(leaving, KeyboardInterrupt)
            self._console.print()
        except BotError as failure:
            self._save_on_leaving()
            raise BadInput(reason_of(failure)) from None
        self._save_on_leaving()
        return interrupted

    def _show_house_rules(self) -> None:
        for line in self._game.setup.house_rules_in_words():
            self._console.print(msg("House rule."), line)

    def _play_to_the_end(self) -> None:
        self._report(self._game.draw_chance(self._seed))
        while self._game.winner is None:
            if bots_give_up(self._bots, self._game):
                self._console.print(BOTS_GAVE_UP)
                return
            seat = self._game.to_act[0]
            level = None if self._is_left_to_people() else self._bots[seat]
            moments = self._ask(seat) if level is None else self._let_bot_move(seat, level)
            self._decisions[seat] += 1
            self._report(moments)
        screen.show_position(self._console, self._game, None)
        screen.show_outcome(self._console, self._credits())

    def _is_left_to_people(self) -> bool:
        definition, _, options = self._game.setup
        return bool(self._people) and definition.is_left_to_people(self._game.state, options)

    def _let_bot_move(self, seat: Seat, level: str) -> list[Moment]:
        view, seed = self._game.view(seat), bot_seed(self._seed, seat, self._decisions[seat])
        if level not in self._own_bots:
            return self._game.play(seat, TableBot(level, seed).choose(view), self._seed)
        action = self._own_bots[level].choose(str(seat), view, seed)
        try:
            return self._game.play(seat, action, self._seed)
        except IllegalAction as refusal:
            raise illegal_choice(level, action, refusal.message) from None

    def _ask(self, seat: Seat) -> list[Moment]:
        question = Question(self._game, seat)
        if len(self._people) > 1 and seat in self._people:
            self._hand_over(seat)
        elif forced_pass := question.forced_pass():
            return self._game.play(seat, forced_pass, self._seed)
        question.show(self._console)
        while True:
            typed = self._read_line()
            try:
                if not self._run_command(typed, question):
                    return self._game.play(seat, question.read(typed), self._seed)
            except (BadInput, IllegalAction) as refusal:
                self._console.print(reason_of(refusal), style="red")

    def _hand_over(self, seat: Seat) -> None:
        """Keep one person's secrets from the next, and tell the next what only they may know."""
        game = self._game
        if (
            seat != self._at_the_screen
            and self._is_interactive
            and game.rules.keeps_secrets(game.state)
        ):
            self._console.file.write(_CLEAR_WITH_SCROLLBACK)
            self._narrate(self._unread[seat], ())
            request = msg("Hand over to {name}, who presses Enter.", name=game.setup.names[seat])
            self._input(joined(["\n", request, " "], ""))
        for moment in self._unread[seat]:
            # A sealed choice was their own, and has been shown to everyone by now.
            news = [event for event in moment.events if event.kind != "sealed"]
            theirs = [e for e in news if e.secret and seat in e.secret.seats]
            self._narrate([moment._replace(events=theirs)], (seat,))
        self._at_the_screen, self._unread[seat] = seat, []

    def _read_line(self) -> str:
        if self._is_interactive and not self._console.stderr:
            with suppress(ImportError):
                import readline  # noqa: F401 (importing it gives `input` editing and history)
            return _next_line("> ")
        typed = self._input("> ")
        if not sys.stdin.isatty():
            self._console.print(typed if typed.isprintable() else ascii(typed))
        return typed

    def _input(self, prompt: str) -> str:
        self._console.print(prompt, end="")
        return _next_line()

    def _run_command(self, typed: str, question: Question) -> bool:
        """Carry out a command. False if this is none, and so should be a move."""
        word, _, argument = typed.partition(" ")
        match word.lower():
            case "":
                self._console.print(question.hint)
            case "help" | "?":
                self._console.print(question.hint)
                for command, use in _COMMANDS.items():
                    self._console.print(f"  {command:12}", use)
            case "rules":
                summary = self._game.setup.narrator.summary()
                self._console.print(summary, soft_wrap=False)
                self._show_house_rules()
            case "board":
                question.show(self._console)
            case "save":
                path = Path(argument.strip(" \"'")).expanduser() if argument else self._path
                self.save_to(path, replacing_itself=path == self._path)
                self._show_where_saved()
            case "quit" | "exit" | "q":
                raise _Quit
            case _:
                return False
        return True

    def _report(self, moments: Sequence[Moment]) -> None:
        try:
            save_record(self._record, self._path)
        except BadInput as failure:
            advice = msg("Type save FILE to keep it elsewhere.")
            self._console.print(reason_of(failure), advice, style="red")
        for unread in self._unread.values():
            unread += moments
        # Where several people share the screen, each hears their secrets when it is handed over.
        seats = self._people if len(self._people) == 1 else ()
        self._narrate(moments, seats, pause=_PAUSE_SECONDS if self._is_interactive else 0)

    def _narrate(self, moments: Iterable[Moment], seats: Sequence[Seat], pause: float = 0) -> None:
        game, credits = self._game, self._credits()
        told = (
            line
            for moment in moments
            for line in screen.sentences(game, moment, seats, credits.names_at(moment.number))
        )
        for sentence, repeats in groupby(told):
            times = len(list(repeats))
            repeated = msg_plural("({count} time)", "({count} times)", times)
            self._console.print(sentence if times == 1 else joined([sentence, repeated]))
            time.sleep(pause)

    def _show_where_saved(self) -> None:
        self._console.print(msg("The game is saved in {path}", path=self._path))

    def _save_on_leaving(self) -> None:
        try:
            save_record(self._record, self._path)
        except BadInput:
            self._console.print(
                msg("The game could not be saved, so here is its record:"), end="\n\n"
            )
            self._console.print(write_record(*self._record))
            raise
        self._show_where_saved()
        if self._game.winner is None:
            arguments = ["play", "--resume", str(self._path)]
            if self._own_bots:  # which the record alone cannot load
                arguments += ["--seats", ",".join(bot or HUMAN for bot in self._bots)]
            screen.show_how_to_carry_on(self._console, arguments)


def _next_line(prompt: str = "") -> str:
    try:
        with checking_input("Standard input"):
            return input(prompt).strip()
    except EOFError:
        raise _Quit from None
