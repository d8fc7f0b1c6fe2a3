"""Which version of each bot played a study's games, and whether it can still play them.

A built-in bot's version reads like `0.1.0 compiled revision 2`: see `BotSuite`. Plain and compiled
bots play different games from one seed, so a study keeps to those that it began with.
"""

from dataclasses import replace

from sagetable.games.registry import bot_suite
from sagetable.lab.errors import RunStopped
from sagetable.lab.matches.bot_loading import bot_version, is_built_in
from sagetable.lab.matches.match import Match
from sagetable.lab.studies.study import Series
from sagetable.lab.studies.study_folder import StudyFolder

_REVISION = "revision"


def matches_of(folder: StudyFolder) -> dict[int, Match]:
    """The match that plays each series in this folder, by the series' first index."""
    plain = bot_suite(folder.study.definition.name)
    stored = [_edition(version) for bot, version in folder.bot_versions() if is_built_in(bot)]
    return {
        series.indices.start: replace(folder.study.match(series), is_plain=plain.edition in stored)
        for series in folder.study.series
    }


def version_in(match: Match, bot: str) -> str:
    version = bot_version(bot, match.folders)
    if not is_built_in(bot):
        return version
    revision = match.suite.revisions.get(bot)
    return " ".join(
        filter(None, [version, match.suite.edition, f"{_REVISION} {revision}" if revision else ""])
    )


def changed_bots(folder: StudyFolder) -> list[str]:
    """The bots whose version has changed since they played some of the stored games."""
    match = next(iter(matches_of(folder).values()))
    return sorted(
        {bot for bot, stored in folder.bot_versions() if stored != version_in(match, bot)}
    )


def refuse_retrained_bots(folder: StudyFolder, series: Series, doing: str) -> None:
    """Raise `RunStopped` if the series needs a bot that this Sagetable no longer has."""
    revisions = bot_suite(folder.study.definition.name).revisions
    for bot, version in sorted(folder.bot_versions()):
        if bot in series.bots and is_built_in(bot) and _revision(version) != revisions.get(bot, 1):
            raise RunStopped(
                f"Cannot {doing}: this study was played by another {bot}. The bot has been trained "
                "again since, and now plays other games. The stored games are kept. To run the "
                f"study with today's {bot}, give another folder with --out."
            )


def _edition(version: str) -> str:
    return version.partition(_REVISION)[0].partition(" ")[2].strip()


def _revision(version: str) -> int:
    return int(version.partition(_REVISION)[2] or 1)
