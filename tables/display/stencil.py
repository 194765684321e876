"""Drawing a template once for each shape that it takes, with blanks for the figures that differ every time.

Nearly every action has new amounts, so whole drawings of the buttons, the pot or a stack could seldom be used again.
"""

import re
from collections.abc import Hashable
from typing import NamedTuple

from markupsafe import Markup

_BLANK = re.compile("\0([a-z_]+)\0")


class Stencil(NamedTuple):
    shape: Hashable
    """All that the template decides by. It is the template's `it`."""
    figures: dict[str, object]
    """What goes where the template has `blank.<name>`. They are not escaped, so nobody's own words belong here."""


class Blanks:
    def __getattr__(self, name: str) -> Markup:
        if name.startswith("_"):
            raise AttributeError(name)
        return Markup(f"\0{name}\0")


def cut(html: str) -> str:
    """A drawing with blanks, as a format for `%`."""
    return _BLANK.sub(r"%(\1)s", str.replace(html, "%", "%%"))
