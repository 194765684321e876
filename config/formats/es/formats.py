"""Dates and numbers in Spanish. Poker rooms write 1.500, where Django's own format has a space."""

DATETIME_FORMAT = "j M Y, H:i"
THOUSAND_SEPARATOR = "."
