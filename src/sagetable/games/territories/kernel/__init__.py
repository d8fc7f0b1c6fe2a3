"""A compiled twin of the rules and the bots, for playing games in bulk.

The readable `rules` and `policies` are the authority, and tests compare the two step by step.
House rules are fields of the game, so changing one never compiles anything.

    bot_games.py                 whole games between bots
    policies/                    the bots
    to_kernel.py, from_kernel.py states and actions, between the two forms
    rules/                       the rules; start with `rules/state.py` and `rules/steps.py`
"""
