"""The permission table of mail, calendar feeds and webhooks."""

PAGES = """
VOARMGW
"""


def furnish(world):
    return {}
