"""Middleware that checks a request or a socket before it reaches a view or a consumer."""
