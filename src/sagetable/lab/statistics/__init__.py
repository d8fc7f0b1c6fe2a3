"""From a study's stored games to its conclusions. Start with `analyse` in `results.py`.

It sums up each series (`series_summary.py`), takes its `measures.py`, and tests the differences
(`comparisons.py`, with the formulas in `estimates.py`). Then it puts the results into words:
`findings.py` for variants, seats and bots, `strength.py` for handicaps, `goals.py` for a sweep,
`endless.py` for games that do not end, and `checks.py` for what a second bot makes of the main
finding.
"""
