"""Players, ratings and tournaments, as pure functions: no SQL, no clock and no fresh secrets.

`results.py` says what a finished table means for each player, and `ratings.py` rates it.
`tournament.py` is a tournament's data, `pairing/` makes its rounds and `standings.py` ranks it.
`sagetable.service.club` runs all this against a store.
"""
