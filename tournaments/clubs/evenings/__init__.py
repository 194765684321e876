"""Opening a club's games: presets, dates that repeat, and who is coming."""
