"""Sets a decision of a kept record as a puzzle, so that its player can try it again."""

from collections.abc import Callable

from cachetools import LRUCache

from sagetable.core.steps import Json
from sagetable.service.executor import Executors, run_in
from sagetable.service.puzzle_service import Attempt
from sagetable.service.record_service import id_of
from sagetable.service.table_service import no_charge
from sagetable.service.tasks import mistakes

_MOST_REMEMBERED = 256


class MistakeService:
    """Call its coroutine from one event loop."""

    def __init__(self, executors: Executors) -> None:
        self._executors = executors
        # By record id and step. Dragging a piece asks for many previews of one decision.
        self._decisions: LRUCache[tuple[str, int], mistakes.Decision] = LRUCache(_MOST_REMEMBERED)

    async def attempt(
        self, record: str, number: int, attempt: Attempt, charge: Callable[[], None] = no_charge
    ) -> Json:
        """`charge` is called before each replay of the record, and each search."""
        executors, key = self._executors, (id_of(record), number)
        if (decision := self._decisions.get(key)) is None:
            charge()
            decision = await run_in(executors.reviews, mistakes.decision_at, record, number)
            self._decisions[key] = decision
        if attempt.needs_marking:
            charge()
        executor = executors.bots if attempt.needs_marking else executors.short_records
        return await run_in(executor, mistakes.attempt_again, decision, attempt)
