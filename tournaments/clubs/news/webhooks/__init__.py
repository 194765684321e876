"""Posting a club's evenings and results to Discord or Slack."""
