"""Plays the games that a study's folder lacks, and replays any single game as a record."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from sagetable.games.registry import metrics_for
from sagetable.interfaces.metrics import Arrays
from sagetable.lab.errors import RunStopped
from sagetable.lab.execution.local import SerialExecutor
from sagetable.lab.execution.match_executor import MatchExecutor
from sagetable.lab.matches.bot_loading import is_built_in
from sagetable.lab.matches.chunks import MatchGames, play_in_chunks
from sagetable.lab.matches.match import Match
from sagetable.lab.studies.bot_versions import matches_of, refuse_retrained_bots, version_in
from sagetable.lab.studies.chunk_data import MAX_CHUNK_GAMES, columns_of, play_and_measure
from sagetable.lab.studies.study_folder import StudyFolder


def games_left(folder: StudyFolder) -> int:
    return sum(len(folder.unplayed(series)) for series in folder.study.series)


def check_can_carry_on(folder: StudyFolder) -> None:
    """Raises `RunStopped` if the missing games need a bot that is gone."""
    for series in filter(folder.unplayed, folder.study.series):
        refuse_retrained_bots(folder, series, "carry on")


def warm_up(folder: StudyFolder) -> None:
    """Compile what the bots and the metrics need, so that workers find it in the cache."""
    matches = matches_of(folder).values()
    for match in {frozenset(each.bots): each for each in matches}.values():
        match.warm_up()
    fewest = folder.study.definition.players[0]
    play_and_measure(replace(match, options={}, bots=("random",) * fewest, denied=None), range(1))


def play_remaining(folder: StudyFolder, executor: MatchExecutor, passes: int = 1) -> Iterator[int]:
    """Play the missing games. Yields each chunk's number of games once it is stored.

    With several `passes` over the series, all of them grow together.
    """
    matches = list(matches_of(folder).values())
    unplayed = list(map(folder.unplayed, folder.study.series))
    queue = [
        MatchGames(match, games[len(games) * n // passes : len(games) * (n + 1) // passes])
        for n in range(passes)
        for match, games in zip(matches, unplayed, strict=True)
    ]
    bot_versions = [{bot: version_in(match, bot) for bot in match.bots} for match in matches]
    for number, indices, data in play_in_chunks(executor, play_and_measure, queue, MAX_CHUNK_GAMES):
        folder.add(indices, bot_versions[number % len(matches)], data)
        yield len(indices)


def record_of(folder: StudyFolder, index: int, executor: MatchExecutor | None = None) -> str:
    """Replay one game and return its record. Raises `RunStopped` if it differs from the stored."""
    study = folder.study
    if not 0 <= index < study.games:
        raise RunStopped(f"There is no game {index}: they are 0 to {study.games - 1}.")
    series = next(each for each in study.series if index in each.indices)
    refuse_retrained_bots(folder, series, f"replay game {index}")
    match = matches_of(folder)[series.indices.start]
    executor = executor or SerialExecutor()
    columns, record = executor.result(executor.submit(_replay, match, index))
    for start, chunk in islice(folder.chunks(range(index, index + 1)), 1):
        if any(column[index - start] != columns[name][0] for name, column in chunk.columns.items()):
            cause = "" if all(map(is_built_in, match.bots)) else ", or draws on chance with no seed"
            raise RunStopped(f"Game {index} now plays out differently: a bot has changed{cause}.")
    return record


def _replay(match: Match, index: int) -> tuple[Arrays, str]:
    game = match.play(index)
    return columns_of(metrics_for(match.game).measure(game)), match.record(game, index)
