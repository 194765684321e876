"""Telling a club of its evenings: notices, mail, calendar feeds and webhooks."""
