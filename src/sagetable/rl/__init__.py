"""What the reinforcement-learning environments share, whichever game or toolkit they are for.

The public modules are `gymnasium`, `pettingzoo`, `openspiel` and `batched`, and `encoders` has
`sagetable.encoder`. Start with `environment_spec.py`, then `episode.py`.
"""
