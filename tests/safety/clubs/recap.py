"""The permission table of an evening's page, and the archive."""

PAGES = """
VOARMGW
"""


def furnish(world):
    return {}
