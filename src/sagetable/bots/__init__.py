"""Bots: they choose from a view alone, with a stream of chance of their own."""
