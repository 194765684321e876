"""The readings of the live pages that show tournaments: an event's own, their list, and the lobby."""
