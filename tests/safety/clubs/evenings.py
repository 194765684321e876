"""The permission table of a club's page, and opening its evenings."""

PAGES = """
VOARMGW
"""


def furnish(world):
    return {}
