"""What the page can do with studies: start, follow, stop, carry on, export and delete them."""

import threading
import time
import tomllib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import tomli_w
from cachetools import LRUCache

from sagetable.core.messages import msg, msg_plural
from sagetable.locales.translator import Translator
from sagetable.processes.worker import WorkerCrashed
from sagetable.service.game_info import check_setup
from sagetable.service.store import PlayedGames
from sagetable.service.variants import Variant
from sagetable.tables.errors import (
    Conflict,
    Forbidden,
    NoSuchStudy,
    OverLimit,
    StorageError,
    WorkerDied,
)
from sagetable.tables.tokens import hashed
from sagetable.workshop import limits
from sagetable.workshop.contract import (
    ListedStudy,
    PeoplesGames,
    Snapshot,
    StudyAccess,
    StudyRequest,
    StudyView,
)
from sagetable.workshop.folders import FORMAT, STUDY_FILE, About, StudyFiles, StudyFolders
from sagetable.workshop.questions import plan_study
from sagetable.workshop.runner import Runner, call_by_name, idle_process, limits_for

FILES = {STUDY_FILE: "application/toml", "games.csv": "text/csv", "report.html": "text/html"}
_PEOPLE_SECONDS = 100
_NO_LEAVE = msg(
    "This server runs studies only for its own computer. Its host can allow them for everyone, "
    "with --allow-studies."
)


class Designer(NamedTuple):
    """Who is asking."""

    browser: str  # their browser's key
    guest: str | None  # the hash of their address, or None on the host's own machine


class Workshop:
    """Any method may raise a `TableError`. Anyone who has a study's id may read it."""

    def __init__(self, folder: Path, played: PlayedGames, allows_guests: bool) -> None:
        self._folders = StudyFolders(folder)
        self._played, self._allows_guests = played, allows_guests
        self.runner = Runner(self._folders, allows_guests)
        self._measured: LRUCache[tuple[str, ...], PeoplesGames] = LRUCache(64)  # by tables' ids
        self._measuring = threading.Lock()

    def access(self, designer: Designer) -> StudyAccess:
        owner, allowed = hashed(designer.browser), limits_for(designer.guest)
        theirs = [_listed(*each) for each in self._folders.all() if each[1]["owner"] == owner]
        return StudyAccess(
            refusal=None if self._has_leave(designer) else _NO_LEAVE,
            bots=list(allowed.bots),
            studies=sorted(theirs, key=lambda each: -each["created"]),
        )

    def start(
        self,
        request: StudyRequest,
        designer: Designer,
        origin: str,
        translator: Translator,
        charge: Callable[[], None],
    ) -> str:
        """Returns the study's id. `charge` is called for a new study, and may refuse it."""
        self._check_leave(designer)
        files = self._folders[hashed(f"{designer.browser} {request['key']}")[:24]]
        planned = plan_study(request, limits_for(designer.guest), translator)
        with self.runner.lock:
            with suppress(NoSuchStudy):
                files.about()
                return files.id
            self._check_room(designer.guest, is_new=True)
            charge()
            about = About(
                format=FORMAT,
                owner=hashed(designer.browser),
                guest=designer.guest,
                origin=origin,
                created=time.time(),
                queued=time.time(),
                title=planned.title,
                question=request["question"],
                variants=planned.variants,
                bot=request["bot"],
                games=planned.games,
                state="running",
                reason="",
            )
            files.create(about, planned.text)
        self.runner.wake()
        return files.id

    def view(self, study_id: str, designer: Designer) -> StudyView:
        files = self._folders[study_id]
        about = files.about()
        snapshot = files.snapshot() or Snapshot(
            step="waiting",
            played=0,
            games=about["games"],
            seconds_left=None,
            charts=[],
            sweep=None,
            verdict=None,
        )
        if snapshot["step"] == "waiting" and self.runner.is_playing(study_id):
            snapshot["step"] = "preparing"
        return StudyView(
            **_listed(files, about),
            **snapshot,
            question=about["question"],
            variants=about["variants"],
            bot=about["bot"],
            can_manage=_can_manage(about, designer),
            can_check_with_sage=designer.guest is None and _can_check_with_sage(files, about),
            kept_days=limits_for(about["guest"]).kept_days,
        )

    def stop(self, study_id: str, designer: Designer) -> None:
        with self.runner.lock:
            files, about = self._own(study_id, designer)
            if about["state"] == "running":
                files.set_about({**about, "state": "stopped", "reason": ""})
                self.runner.interrupt(study_id)

    def carry_on(self, study_id: str, designer: Designer, charge: Callable[[], None]) -> None:
        self._check_leave(designer)
        with self.runner.lock:
            files, about = self._own(study_id, designer)
            if about["state"] in ("stopped", "failed"):
                self._check_room(designer.guest, is_new=False)
                charge()
                self._queue(files, about)

    def check_with_sage(self, study_id: str, designer: Designer) -> None:
        """Have the strongest bot check a finished study's main finding too."""
        if designer.guest is not None:
            raise Forbidden(limits.BOT_IS_FOR_HOST)
        with self.runner.lock:
            files, about = self._own(study_id, designer)
            if _can_check_with_sage(files, about):
                keys = tomllib.loads(files.study_text())
                files.set_study_text(tomli_w.dumps({**keys, "check": [*keys["check"], "sage"]}))
                self._queue(files, about)

    def delete(self, study_id: str, designer: Designer) -> None:
        with self.runner.lock:
            files, _ = self._own(study_id, designer)
            self.runner.interrupt(study_id)
            files.delete()

    def file(self, study_id: str, name: str) -> Path:
        """One of `FILES`."""
        files = self._folders[study_id]
        files.about()
        if name not in FILES:
            raise NoSuchStudy
        if not (files.path / name).exists():
            raise Conflict(msg("That file is written when the study is over."))
        return files.path / name

    def people(self, study_id: str) -> list[PeoplesGames]:
        """For each of the study's variants."""
        return [self._people(each) for each in self._folders[study_id].about()["variants"]]

    def _people(self, variant: Variant) -> PeoplesGames:
        game, players = variant["game"], variant["players"]
        ids = tuple(self._played.ids_under(check_setup(game, players, variant["options"])))
        if not ids:
            return PeoplesGames(games=0, figures={})
        if known := self._measured.get(ids):
            return known
        # Waiting for the lock would take a thread from the tables.
        if not self._measuring.acquire(blocking=False):
            raise StorageError(msg("The server is measuring other games. Try again in a moment."))
        try:
            played = [self._played.read(each) for each in ids]
            with idle_process() as worker:
                work = "people", "measure_people", game, players, played
                self._measured[ids] = worker.call(call_by_name, *work, seconds=_PEOPLE_SECONDS)
            return self._measured[ids]
        except WorkerCrashed:
            raise WorkerDied from None
        finally:
            self._measuring.release()

    def _queue(self, files: StudyFiles, about: About) -> None:
        if snapshot := files.snapshot():
            files.set_snapshot({**snapshot, "step": "waiting", "seconds_left": None})
        files.set_about({**about, "state": "running", "reason": "", "queued": time.time()})
        self.runner.wake()

    def _own(self, study_id: str, designer: Designer) -> tuple[StudyFiles, About]:
        files = self._folders[study_id]
        if not _can_manage(about := files.about(), designer):
            raise Forbidden(msg("Only the browser that started this study can do that."))
        return files, about

    def _has_leave(self, designer: Designer) -> bool:
        return designer.guest is None or self._allows_guests

    def _check_leave(self, designer: Designer) -> None:
        if not self._has_leave(designer):
            raise Forbidden(_NO_LEAVE)

    def _check_room(self, guest: str | None, is_new: bool) -> None:
        if guest is None:
            return
        kept = [about for _, about in self._folders.all() if about["guest"] is not None]
        running = [about["guest"] for about in kept if about["state"] == "running"]
        if running.count(guest) >= limits.RUNNING_FOR_ADDRESS:
            raise OverLimit(msg("A study from your address is running. Wait for it, or stop it."))
        if is_new and sum(about["guest"] == guest for about in kept) >= limits.KEPT_FOR_ADDRESS:
            raise OverLimit(
                msg_plural(
                    "This server keeps {count} study for an address. Delete it first.",
                    "This server keeps {count} studies for an address. Delete one first.",
                    limits.KEPT_FOR_ADDRESS,
                )
            )
        if len(running) >= limits.RUNNING_FOR_GUESTS:
            raise OverLimit(msg("Too many studies are waiting. Try again in a few minutes."))
        if is_new and len(kept) >= limits.KEPT_FOR_GUESTS:
            raise OverLimit(msg("This server has no room for more studies. Try another day."))


def _listed(files: StudyFiles, about: About) -> ListedStudy:
    return ListedStudy(
        id=files.id,
        title=about["title"],
        game=about["variants"][0]["game"],
        created=about["created"],
        state=about["state"],
        reason=about["reason"],
    )


def _can_manage(about: About, designer: Designer) -> bool:
    return designer.guest is None or about["owner"] == hashed(designer.browser)


def _can_check_with_sage(files: StudyFiles, about: About) -> bool:
    if about["state"] != "done" or about["guest"] is not None:
        return False
    return "sage" not in (about["bot"], *tomllib.loads(files.study_text()).get("check", ()))
