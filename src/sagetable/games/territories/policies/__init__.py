"""How the bots choose, in plain Python. `kernel/policies` is their compiled twin."""
