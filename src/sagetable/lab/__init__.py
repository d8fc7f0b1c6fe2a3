"""The balance lab: bots play many games, so that a designer can see what a rule does.

Each package imports only those above it. Start with `matches/match.py`, then `studies/study.py`.

- `execution`: where games are played: this process, worker processes or a Dask cluster.
- `matches`: many games among the same bots, with the same options.
- `studies`: several matches to compare, stored in a folder so that a run can resume.
- `study_files`: reads and checks the TOML file that describes a study.
- `statistics`: estimates, significance tests, and the findings in words.
- `report`: a study's HTML report.
- `stages.py`: takes a study from its plan, through its follow-ups, to its report.
"""
