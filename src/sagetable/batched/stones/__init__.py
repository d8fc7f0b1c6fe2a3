"""Batched Sage Stones."""
