"""The permission table of the club and its members."""

PAGES = """
VOARMGW
yyyyyyy GET  /c/{club}/
"""


def furnish(world):
    return {}
