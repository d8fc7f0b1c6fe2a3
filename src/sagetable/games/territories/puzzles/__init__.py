"""Territories puzzles: the answer is a declaration or a region. See `interfaces/puzzles.py`."""
