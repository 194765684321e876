"""Staff's penalties for players, and taking somebody out of play."""
