"""The help pages. Their facts come from the games and settings, and their hands from the engine."""
