"""The permission table of seasons."""

PAGES = """
VOARMGW
>>>>yyy GET  /c/{club}/standings/
>>>>yyy GET  /c/{club}/nights/new/
>>>>yyy GET  /c/{club}/evenings/1/correct/
>>>>yyy GET  /c/{club}/links/
>>>>yyy GET  /c/{club}/corrections/
"""


def furnish(world):
    return {}
