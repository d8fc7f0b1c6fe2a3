"""The sage's search and its trained evaluator. Start with `monte_carlo.py`."""
