"""WebSockets: the consumers, and getting a message to them from any process or thread."""
