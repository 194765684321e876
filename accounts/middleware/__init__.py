"""Django middleware for sessions and barred users."""
