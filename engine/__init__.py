"""Poker as pure Python: no Django, no clock, no I/O and no hidden randomness."""
