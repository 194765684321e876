"""The permission table of seasons."""

PAGES = """
VOARMGW
"""


def furnish(world):
    return {}
