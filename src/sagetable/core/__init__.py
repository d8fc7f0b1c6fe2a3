"""What every game shares: the rules protocol, chance, options, errors and the running game."""
