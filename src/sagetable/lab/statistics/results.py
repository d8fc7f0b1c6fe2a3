"""Analyses a study's stored games, and says which series are worth playing again."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from sagetable.core.messages import figures, listed, msg, msg_plural, with_commas
from sagetable.games.registry import metrics_for
from sagetable.lab.statistics import checks
from sagetable.lab.statistics.cautions import cautions
from sagetable.lab.statistics.comparisons import compare
from sagetable.lab.statistics.endless import endless_finding, most_endless
from sagetable.lab.statistics.findings import Finding, findings
from sagetable.lab.statistics.goals import goal_findings, nearest, scores
from sagetable.lab.statistics.series_summary import SeriesSummary
from sagetable.lab.statistics.strength import Worth, rankings, strength_findings, worth_checking
from sagetable.lab.studies.bot_versions import changed_bots
from sagetable.lab.studies.study import Stage, Study
from sagetable.lab.studies.study_folder import StudyFolder


def analyse(folder: StudyFolder) -> "StudyResults":
    """Summarise and test the folder's games."""
    study = folder.study
    summaries = [SeriesSummary(series, folder.chunks(series.indices)) for series in study.series]
    return StudyResults(study, summaries, changed_bots(folder))


class StudyResults:
    """Everything that the report, the command and the workshop show."""

    def __init__(
        self, study: Study, summaries: Sequence[SeriesSummary], changed: Sequence[str] = ()
    ) -> None:
        """`summaries` is by series. `changed` names the bots that changed since they played."""
        self.study, self.summaries = study, summaries
        self.planned = self._of_stage("planned")
        self.comparisons = compare(self.planned, metrics_for(study.definition.name))
        self.rankings = rankings(self.planned, self.comparisons)
        self.ranking: list[Worth] = next(iter(self.rankings.values()), [])  # the first variant's
        self.sweep = scores(study, self.planned) if study.goal else []
        self.pick = nearest(self.sweep)
        confirmed = scores(study, self._of_stage("confirmation")) if study.goal else []
        self.confirmation = nearest(confirmed)
        self._endless = most_endless(self.planned)
        self.cautions = list(cautions(study, summaries, changed))

    @cached_property
    def findings(self) -> list[Finding]:
        """The main one first."""
        study, handicaps = self.study, self.study.definition.handicaps
        if study.goal:
            return list(goal_findings(study, self.sweep, self.confirmation))
        ranking = self.ranking
        found = list(strength_findings(ranking, handicaps)) if handicaps and ranking else []
        if found and len(self.rankings) > 1:
            variant = ranking[0].summary.variant.phrase
            found.append(Finding(msg("That ranking is with {variant}.", variant=variant)))
        if self._endless:
            found.insert(0, endless_finding(self._endless))
        found += findings(study, self.comparisons)
        return found or [Finding(msg("Too few games were finished to say anything."))]

    @cached_property
    def checks(self) -> list[Finding]:
        """What other bots make of the main finding."""
        played = self._of_stage("check")
        bots = dict.fromkeys(each.variant.bots for each in played)
        return [
            finding
            for line_up in bots
            for finding in self._check([each for each in played if each.variant.bots == line_up])
        ]

    @property
    def basis(self) -> list[SeriesSummary]:
        """The planned series that the main finding rests on."""
        if self.study.goal:
            return list(self.pick.summaries) if self.pick else []
        if self._endless:
            return [self._endless]
        if self.ranking:
            return [each.summary for each in worth_checking(self.ranking)]
        subject = self.findings[0].subject
        return list(filter(None, [subject.baseline, subject.summary])) if subject else []

    @property
    def played_by(self) -> str:
        """A sentence on how many games there were, and who played them."""
        planned = self.study.planned
        bots = dict.fromkeys(bot for each in planned for bot in each.variant.bots)
        challengers = dict.fromkeys(each.challenger for each in planned if each.challenger)
        checkers = dict.fromkeys(each.variant.bots[0] for each in self._of_stage("check"))
        parts = [
            msg_plural(
                "{games} games, played by the bot {bots}",
                "{games} games, played by the bots {bots}",
                len(bots),
                games=figures(f"{self.study.games:,}"),
                bots=listed(bots, "and"),
            )
        ]
        if challengers:
            parts.append(msg("challenged by {bots}", bots=listed(challengers, "and")))
        if checkers:
            parts.append(msg("checked by {bots}", bots=listed(checkers, "and")))
        return msg("{clause}.", clause=with_commas(parts))

    def _of_stage(self, stage: Stage) -> list[SeriesSummary]:
        return [each for each in self.summaries if each.series.stage == stage]

    def _check(self, played: Sequence[SeriesSummary]) -> Iterator[Finding]:
        if self.study.goal:
            yield from checks.checks_of_goal(self.study, self.confirmation, played)
        elif self._endless:
            yield from map(endless_finding, played)
        elif self.ranking:
            yield from checks.checks_of_ranking(self.ranking, played)
        elif subject := self.findings[0].subject:
            yield from checks.checks_of_comparison(self.study, subject, played)
