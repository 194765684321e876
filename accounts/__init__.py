"""Users and guests, credits and their ledger, friends, and the plumbing that every app shares."""
