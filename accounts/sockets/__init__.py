"""General WebSocket machinery, and the socket of every page but the table."""
