"""Hands and games as text: the site's stored form, and the open PHH format."""
