"""Template tags and filters of `tables`."""
