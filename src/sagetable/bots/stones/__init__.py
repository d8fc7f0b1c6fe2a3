"""The Sage Stones bots, and the compiled kernel that they think with."""
