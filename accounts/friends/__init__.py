"""Friends, who is online, and whom a user has muted or blocked."""
