"""The admin pages on which staff define games."""
