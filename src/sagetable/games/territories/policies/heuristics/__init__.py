"""How the adept scores an action without searching. Start with `action_values.py`."""
