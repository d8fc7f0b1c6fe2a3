"""The companion for a real table. Start with `guide.py`.

It runs the engine's own agenda, in a state whose places and hands are made up. Wherever a task
depends on one of those, the players are asked, and the state is made to fit their answer.

    guide         plays through the entries
    leading       the steps at which a round waits
    trial         "What happens now?"
    corrections   putting the tracked game right
    deck          reshuffles, and the deck running out
    resolving     what follows from a strike or an event
    declaring     naming a declaration, one tap at a time
    measuring     "Is it within 200 mm?"
    chance        throw-offs and other random choices
    status        the standings and the log
    tracker       the state, and the made-up parts of it

Browsers store the entries. So a change to what is asked, or to an entry's text, needs a new version
in `web/companion/store.js`; `tests/samples/companions` holds a game of each.
"""
