"""What a club needs of a server beyond its routes: passkeys, Web Push and background work."""
