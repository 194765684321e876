"""“Learn from your mistakes”: a person's own reviewed decisions, dealt again as puzzles."""
