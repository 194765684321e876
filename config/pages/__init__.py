"""What belongs to every page, and the few pages that belong to no app."""
