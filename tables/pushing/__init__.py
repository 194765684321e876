"""Turns scenes into the HTML that sockets send: what a change made different, or a whole table."""
