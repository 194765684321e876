"""Pages that keep themselves up to date: read once for all who have one open, and pushed in parts."""
