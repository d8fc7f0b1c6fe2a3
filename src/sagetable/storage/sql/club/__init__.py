"""A club's store, in SQL. Start with `club_store.py`.

Rows are always locked in this order: tables, a tournament, and then players by id.
"""
