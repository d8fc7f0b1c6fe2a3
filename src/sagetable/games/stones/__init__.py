"""Sage Stones. Rule numbers (S1 to S13) are those of docs/stones.md."""
