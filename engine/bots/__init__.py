"""Computer players. Each gets only its seat's view and its own generator."""
