"""How a game unfolds: one module for each part of the rules, as tasks on the state's agenda."""
