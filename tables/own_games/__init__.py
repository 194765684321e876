"""A host's own games: building, keeping and sharing them."""
