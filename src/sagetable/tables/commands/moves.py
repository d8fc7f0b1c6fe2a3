"""Answering a prompt: by a person, by a bot, or by the clock for a person out of time."""

from contextlib import suppress
from dataclasses import dataclass

from sagetable.bots.seating import default_name
from sagetable.core.errors import IllegalAction
from sagetable.core.messages import msg
from sagetable.records.credits import CLOCK
from sagetable.tables.change import TableEditor
from sagetable.tables.commands.chat import announce
from sagetable.tables.commands.seats import give_up
from sagetable.tables.errors import Conflict
from sagetable.tables.jobs import Job
from sagetable.tables.table import Caller, Prompt, Table

MOST_TIME_OUTS = 3  # in a row, in a game that counts


@dataclass(frozen=True)
class PlayMove:
    """A person answers a prompt. Repeating an answer succeeds, and changes nothing."""

    token: str | None
    prompt: Prompt
    action: str
    earlier_answer: str | None = None  # the logged answer, if the prompt is no longer open

    def apply(self, editor: TableEditor) -> None:
        table, prompt = editor.table, self.prompt
        caller = table.member(self.token)
        if prompt not in table.prompts:
            self._check_is_repeat(table, caller)
        elif table.asks(caller, prompt):
            editor.play(prompt, self.action)
            editor.set_undo_request(None)  # to play on is to decline or withdraw it
        else:
            caller.check_holds(prompt.seat)
            raise Conflict(msg("A bot is playing your seat."))

    def _check_is_repeat(self, table: Table, caller: Caller) -> None:
        earlier = self.earlier_answer
        # A player may be resending the roll that they entered for a bot.
        if not (
            caller.seats and earlier == self.action and _is_bot_with_no_secrets(table, self.prompt)
        ):
            caller.check_holds(self.prompt.seat)
        if earlier is None:
            raise Conflict(
                msg("That prompt is not open. Read the table again for your current one.")
            )
        with suppress(IllegalAction):
            if str(table.game.setup.definition.notation.read_action(self.action)) == earlier:
                return
        raise Conflict(msg("That decision has already been made: {action}.", action=earlier))


@dataclass(frozen=True)
class FinishJob:
    """Play the action chosen for a job, unless the job has been overtaken."""

    job: Job
    action: str
    substitute: str | None = None  # the level that chose, because the seat's own bot could not

    def apply(self, editor: TableEditor) -> None:
        table, prompt = editor.table, self.job.prompt
        if not self.job.is_due_at(table, editor.now):
            return
        if self.job.is_clock and _is_absent(table, prompt):
            give_up(editor, prompt.seat, is_absent=True)
            return
        if self.substitute and table.last_stand_in(prompt.seat) != self.substitute:
            news = msg("{bot} could not move, so a built-in bot moved in its place.")
            announce(editor, news.fill(bot=default_name(prompt.seat, table.bot_for(prompt))))
        editor.play(prompt, self.action, CLOCK if self.job.is_clock else self.substitute)


def _is_absent(table: Table, prompt: Prompt) -> bool:
    """Whether a person who has now run out of time counts as having left the game."""
    if not table.is_competitive:
        return False
    if table.tournament is not None and prompt.decision == 0:
        return True
    steps = enumerate(table.game.steps, 1)
    theirs = [table.stand_ins.get(number) for number, step in steps if step.seat == prompt.seat]
    return theirs[1 - MOST_TIME_OUTS :] == [CLOCK] * (MOST_TIME_OUTS - 1)


def _is_bot_with_no_secrets(table: Table, prompt: Prompt) -> bool:
    return bool(table.bots[prompt.seat]) and not table.game.rules.keeps_secrets(table.game.state)
