"""Action numbers and observations for Territories. Start with `encoding.py`.

`batch_engine.py` and `compiled/` give the same numbers for many games at once.
"""
