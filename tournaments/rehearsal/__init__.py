"""A whole tournament of bots through the real services, on a scratch database and a fast clock."""
