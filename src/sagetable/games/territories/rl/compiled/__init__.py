"""The compiled twin of the encoding, on the kernel. Start with `steps.py`.

The version and the house rules are data, in `tables.py`, so one compile serves them all.
"""
