"""The formatter and filter of the server's log."""
