"""Makes bots' moves and time-outs. Jobs are stored, so any server finishes what a dead one left."""

import logging
from collections.abc import Callable
from contextlib import suppress

from sagetable.bots.levels import LEVELS
from sagetable.bots.seating import USUAL_BOT, bot_seed
from sagetable.core.errors import BotError, IllegalAction, illegal_choice
from sagetable.core.steps import Seat, Step
from sagetable.interfaces.bots import LONGEST_BOT_GAME
from sagetable.service.executor import Executors, ServedBot
from sagetable.service.store import JobStore
from sagetable.service.table_service import TableService, TimeSource
from sagetable.service.tasks.bot_moves import choose_action
from sagetable.tables.commands.moves import FinishJob
from sagetable.tables.errors import StorageError
from sagetable.tables.jobs import Job
from sagetable.tables.table import Table

_log = logging.getLogger(__name__)


class JobRunner:
    """It calls `wake` whenever `start_due_jobs` may have something new to start."""

    def __init__(
        self,
        tables: TableService,
        store: JobStore,
        executors: Executors,
        now: TimeSource,
        wake: Callable[[], None],
    ) -> None:
        self._tables, self._store, self._executors = tables, store, executors
        self._now, self._wake = now, wake
        self._most = 2 * executors.bot_workers
        # Bots that play alone leave workers free for games with people.
        self._most_unattended = max(1, executors.bot_workers // 2)
        self._running: list[Job] = []
        # These take none of that room, so a served bot that hangs holds up no other bot or clock.
        self._with_served_bots: list[Job] = []
        tables.listeners.append(self._on_change)

    def start_due_jobs(self) -> None:
        running = self._running.copy()
        room = self._most - len(running)
        unattended_room = self._most_unattended - sum(job.unattended for job in running)
        with suppress(StorageError):  # the store logs it, and the next call tries again
            # First, and for the same instant, so that an outage times nobody out.
            self._store.heartbeat(now := self._now())
            for job in self._store.lease(now, room, unattended_room):
                if job in self._with_served_bots:  # it has only outlived its lease
                    self._wake()
                    continue
                self._running.append(job)
                self._executors.threads.submit(self._run, job)

    def _on_change(self, table: Table) -> None:
        if any(table.occupants[prompt.seat].bot for prompt in table.prompts):
            self._wake()

    def _run(self, job: Job, served: ServedBot | None = None) -> None:
        """With `served`, this is that bot's own thread."""
        try:
            table = self._tables.read(job.table_id)
            if not job.is_due_at(table, self._now()):
                return
            its_bot = self._executors.served_bots.get(table.bot_for(job.prompt) or "")
            if its_bot is not None and its_bot is not served:
                self._with_served_bots.append(job)
                its_bot.thread.submit(self._run, job, its_bot)
            # A real board would lack the move, and a deserted table would grow for ever.
            elif job.is_clock and (table.is_at_real_board or _is_deserted(table)):
                self._store.stop_clock(job)
            else:
                self._tables.execute(job.table_id, self._decide(table, job, its_bot))
        except StorageError:
            pass  # the job is leased again once its lease runs out
        except Exception as error:
            self._report(job, error)
        finally:
            (self._running if served is None else self._with_served_bots).remove(job)
            self._wake()

    def _report(self, job: Job, error: Exception) -> None:
        """Log a failure once for each move, however often it is tried."""
        with suppress(StorageError):
            if self._store.note_failure(job, self._now()):
                message = "A move by a bot or a clock failed, and will be tried again."
                _log.error(message, exc_info=error)

    def _decide(self, table: Table, job: Job, served: ServedBot | None) -> FinishJob:
        """Where a served bot fails or is no longer offered, the usual bot moves in its place."""
        seat = job.prompt.seat
        bot = table.occupants[seat].bot
        if bot is None or bot in LEVELS:
            return FinishJob(job, self._choose(table, seat, bot))
        try:
            return FinishJob(job, _ask(served, bot, table, seat))
        except BotError as error:
            if table.last_stand_in(seat) != USUAL_BOT:  # once for a run of failures
                _log.warning("The %s bot moves in place of %s. %s", USUAL_BOT, bot, error)
        return FinishJob(job, self._choose(table, seat, USUAL_BOT), substitute=USUAL_BOT)

    def _choose(self, table: Table, seat: Seat, level: str | None) -> str:
        """A level's choice; or for a person out of time, a pass, or else a random action."""
        view = table.game.view(seat)
        if level is None and (idle := table.game.rules.idle_action(view)) is not None:
            return str(idle)
        seed = _seed(table, seat)
        return self._executors.bots.submit(choose_action, level or "random", view, seed).result()


def _seed(table: Table, seat: Seat) -> int:
    # Not the prompt's number: after an undo, the same move gets the same reply.
    return bot_seed(table.seed, seat, sum(step.seat == seat for step in table.game.steps))


def _ask(served: ServedBot | None, name: str, table: Table, seat: Seat) -> str:
    """A served bot's action, once it is known to be legal. Raises `BotError`."""
    if served is None:
        raise BotError("This server was not started with that bot.")
    game = table.game
    action = served.choose(f"{table.id} {seat}", game.view(seat), _seed(table, seat))
    try:
        game.rules.advance(game.state, Step(seat, game.read(action)))
    except IllegalAction as refusal:
        raise illegal_choice(name, action, refusal.message) from None
    return action


def _is_deserted(table: Table) -> bool:
    """Whether clocks and bots have played on alone for very long, in a game that may never end."""
    steps, bots = table.game.steps, table.bots
    if table.game.setup.definition.always_ends or len(steps) < LONGEST_BOT_GAME:
        return False
    return all(
        (seat := steps[number - 1].seat) is None or bots[seat] or number in table.stand_ins
        for number in range(len(steps), len(steps) - LONGEST_BOT_GAME, -1)
    )
