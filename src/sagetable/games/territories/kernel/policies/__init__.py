"""The bots, compiled. Each file is the twin of the file of the same name under `policies`.

A policy is given the whole game, but reads no secret except the hand of the seat to act.
"""
