"""Defining a game: the form and preview that staff and hosts share, and staff's pages in the admin."""
