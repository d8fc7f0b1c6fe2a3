"""Reviews and hints: what the sage makes of other players' games."""
