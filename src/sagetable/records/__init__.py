"""The text record of a game, as docs/records.md describes it."""
