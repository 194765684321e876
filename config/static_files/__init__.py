"""Serving static files: versioned addresses and compression."""
