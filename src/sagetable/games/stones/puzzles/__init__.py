"""Sage Stones puzzles, in which the answer is a cell. See `interfaces/puzzles.py`."""
