"""What a study measures in Sage Stones."""
