"""The table service: stored games, their seats and prompts, and the work that follows a move."""
