"""Sage Stones as numbers."""
