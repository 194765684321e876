"""The lobby, and the pages for opening, joining and playing at a table."""
