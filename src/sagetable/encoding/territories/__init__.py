"""The Sage of Territories as numbers."""
