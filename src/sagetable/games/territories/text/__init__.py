"""What players read about Territories, as translatable messages. Start with `narration.py`.

`cards.py` and `skills.py` word each card and skill once, from the house rules of a position.
Refusals, house rules and the names of cards and elements are in `rules`, which needs them.
"""
