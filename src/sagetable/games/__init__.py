"""The games. Everything above reaches them through `catalogue`."""
