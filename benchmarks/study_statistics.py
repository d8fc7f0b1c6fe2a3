"""Whether a study's statistics hold, over many real studies whose truth is known.

python benchmarks/study_statistics.py equal stones --studies 2000
python benchmarks/study_statistics.py planted territories --studies 600

Each study is the workshop's roughest, of ±5 points, and has a seed of its own.
"""

import argparse
import statistics
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from sagetable.lab.execution.local import SerialExecutor, limit_library_threads
from sagetable.lab.matches.wilson import wilson_interval
from sagetable.lab.stages import has_games_to_play
from sagetable.lab.statistics.results import StudyResults, analyse
from sagetable.lab.studies.study import games_for
from sagetable.lab.studies.study_folder import open_study_folder
from sagetable.lab.studies.study_runner import play_remaining
from sagetable.lab.study_files.loading import read_study

GAMES = games_for(0.05, [2])
# House rules that give the first seat an advantage over the usual ones.
PLANTED = {"territories": 'without = "p2.thunder"', "stones": "stones = 2, colours = 1"}


def run(text: str) -> StudyResults:
    with (
        tempfile.TemporaryDirectory() as path,
        open_study_folder(Path(path), read_study(text.encode(), ())) as folder,
    ):
        while has_games_to_play(folder):
            list(play_remaining(folder, SerialExecutor()))
        return analyse(folder)


def two_variants(game: str, seed: int, options: str, keys: str = "") -> StudyResults:
    variants = f'variants = [{{ name = "A" }}, {{ name = "B", options = {{ {options} }} }}]'
    return run(f'game = "{game}"\nseed = {seed}\ngames = {2 * GAMES}\n{keys}\n{variants}')


def false_findings(game: str, seed: int) -> dict[str, bool]:
    results = two_variants(game, seed, "")
    differences = [each for each in results.comparisons if each.baseline]
    subject = results.findings[0].subject
    is_checked_clear = any("something is clear" in each.text for each in results.checks)
    return {
        "anything is marked clear": is_checked_clear or any(each.is_clear for each in differences),
        "the headline claims a difference": bool(subject and subject.is_clear),
        "some interval leaves out zero": any(
            each.difference.estimate.excludes_zero for each in differences
        ),
    }


def planted(game: str, seed: int) -> dict[str, tuple[bool, float, float, float]]:
    """For each kind of study: whether it found the advantage, and its estimate of it."""
    results = two_variants(game, seed, PLANTED[game], "challengers = []\ncheck = []")
    test = next(c for c in results.comparisons if c.baseline and c.measure.key == "seat_1")
    is_told = any(each.subject == test for each in results.findings)
    found = {"the first seat's gain": (is_told and test.is_clear, *test.difference.estimate[:3])}
    if results.study.definition.handicaps and seed % 2:  # half as often, since it is slower
        keys = f'seed = {seed}\ngames = {GAMES}\nstrength = "elements"\ncheck = []'
        (ranking,) = run(f'game = "{game}"\n{keys}').rankings.values()
        found |= {w.handicap.name: (w.is_clear, *w.effect[:3]) for w in ranking}
    return found


def share(flags: list[bool]) -> str:
    low, high = wilson_interval(sum(flags), len(flags))
    return f"{statistics.mean(flags):.1%} ({100 * low:.1f}-{100 * high:.1f}) of {len(flags)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("truth", choices=["equal", "planted"])
    parser.add_argument("game", choices=list(PLANTED))
    parser.add_argument("--studies", type=int, default=400)
    given = parser.parse_args()
    limit_library_threads()
    work = partial(false_findings if given.truth == "equal" else planted, given.game)
    with ProcessPoolExecutor() as pool:
        studies = list(pool.map(work, range(1, given.studies + 1), chunksize=5))
    for name in studies[0]:
        outcomes = [each[name] for each in studies if name in each]
        if given.truth == "equal":
            print(f"{name}: {share(outcomes)}")
            continue
        # All the studies together give the truth, far more exactly than any one of them.
        truth = statistics.mean(value for _, value, _, _ in outcomes)
        print(f"{name}, {100 * truth:.1f} points:")
        print(f"  found in {share([is_found for is_found, *_ in outcomes])}")
        print(f"  covered in {share([low <= truth <= high for *_, low, high in outcomes])}")


if __name__ == "__main__":
    main()
