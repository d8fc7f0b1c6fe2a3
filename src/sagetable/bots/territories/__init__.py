"""How the novice and adept bots judge the game. Every value is in pieces: a knockout is worth 1."""
