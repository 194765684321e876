"""Letting somebody who is not a member into one of a club's games."""
