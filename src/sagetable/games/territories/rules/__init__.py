"""The rules of Territories, in the standard library alone. Start with `engine.py`.

A game is an agenda of tasks. Each task either runs by itself, or waits for a player or for chance.
Each layer below imports only those under it:

    engine, playout, aiming   the rules protocol, fast playouts, and moves towards a spot
    knowledge                 what each seat may know
    phases                    the tasks, with a file for each part of a round
    agenda                    the kinds of task, and the `StateBuilder` that they change
    model                     actions, positions, states and views, as immutable data
    options                   the house rules
    geometry                  distances, free spots and paths
    components                the cards and the pieces

To add a card, change these, and then the rulebook in docs/territories.md:

    components/cards.py               the card, its name and its number of copies
    model/actions.py, json_data.py    the action that declares it, and that action as JSON
    phases/declarations/              its cost and limits, its targets, and what it does at once
    phases/turns.py, strikes.py       what it does on its player's turn, if anything
    ../notation/syntax.py             how its action is read
    ../text/                          its effect, its action's label and its events' sentences
    ../payloads/contract.py           the types of any new event or decision
    ../kit/deck.py, emblems.py        its printed face; `../web/` has its face in the browser
    ../policies/, ../bots/reasons.py  its value, and the reason that a hint gives for it
    ../companion/, ../puzzles/        what a real table is asked about it, and its puzzles' theme
    ../kernel/                        the compiled twin of its rules and its value

Then run `scripts/page_glossary.py`, `page_types.py` and `messages.py` to update what they generate.
An event card is not declared: list it in `EVENTS`, and fire it in `phases/event_cards.py`.
A card for the hand changes the network's inputs, so run `scripts/train_territories` again.
The research environments number only the cards of `../rl/version_1.py`, which never changes.
"""
