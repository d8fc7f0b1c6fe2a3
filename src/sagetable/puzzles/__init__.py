"""The shipped puzzles, for any game. Start with `collection.py`.

Each game's part is described in `interfaces/puzzles.py`, and `scripts/mine_puzzles` makes the data.
"""
