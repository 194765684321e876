"""How a moment is written where a template does not say, as throughout the admin."""
