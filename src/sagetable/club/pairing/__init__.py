"""Makes a tournament's next round. Start with `next_round.py`.

Each format divides the players into groups, and `seating.py` then decides who sits where.
"""
