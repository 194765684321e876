"""Matches and comparisons that measure the bots, without a database."""
