"""The permission table of a club's tables, tournaments and hands."""

PAGES = """
VOARMGW
"""


def furnish(world):
    return {}
