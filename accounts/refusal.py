"""`Refused`, which every service raises for a request that it will not grant."""


class Refused(Exception):
    """A request that cannot be granted. The message is for the person who made it, and nothing has changed."""
