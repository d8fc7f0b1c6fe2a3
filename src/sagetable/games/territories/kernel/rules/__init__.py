"""The rules over flat integers. A game is an agenda of tasks, as in the readable rules.

To play, copy `to_kernel.opening` and set its `key`, which decides all its chance. Until it has a
winner, call `steps.decide` with an action from `listing.list_actions`, then `steps.draw_chance`.
Nothing here checks an action: it must be legal.
"""
