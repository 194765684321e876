"""Clubs and their members. Their evenings and seasons are in `tournaments.clubs`."""
