"""The lessons and the rulebook's diagrams, all made of set positions."""
