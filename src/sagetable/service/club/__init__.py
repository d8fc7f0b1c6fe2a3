"""The use cases of a club. Start with `club.py`, which assembles them. Only a server has them."""
