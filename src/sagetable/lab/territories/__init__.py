"""What a study measures in The Sage of Territories."""
