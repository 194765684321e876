"""The table's WebSocket: its consumer, the commands that it takes, and whole tables for it."""
