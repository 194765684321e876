"""A browser's theme, felt and card back. They are kept in a cookie, so that a page is drawn in them from the start."""

from dataclasses import astuple, dataclass

from django.http import HttpRequest
from django.utils.translation import pgettext_lazy

COOKIE = "look"

THEMES = {
    "device": pgettext_lazy("theme", "As my device"),
    "dark": pgettext_lazy("theme", "Dark"),
    "light": pgettext_lazy("theme", "Light"),
}
FELTS = {
    "green": pgettext_lazy("felt", "Green"),
    "blue": pgettext_lazy("felt", "Blue"),
    "wine": pgettext_lazy("felt", "Wine"),
    "violet": pgettext_lazy("felt", "Violet"),
    "slate": pgettext_lazy("felt", "Slate"),
}
BACKS = {
    "stripes": pgettext_lazy("card back", "Stripes"),
    "lattice": pgettext_lazy("card back", "Lattice"),
    "dots": pgettext_lazy("card back", "Dots"),
    "rays": pgettext_lazy("card back", "Rays"),
    "rings": pgettext_lazy("card back", "Rings"),
}

LIGHT_MEDIA = {"device": "(prefers-color-scheme: light)", "dark": "not all", "light": "all"}
"""For each theme, when `light.css` applies."""


@dataclass(frozen=True)
class Look:
    theme: str = "device"
    felt: str = "green"
    back: str = "stripes"

    @property
    def light_media(self) -> str:
        return LIGHT_MEDIA[self.theme]

    @property
    def cookie(self) -> str:
        return ".".join(astuple(self))


def look_of(request: HttpRequest | None) -> Look:
    """An error page may have no request."""
    kept = request.COOKIES.get(COOKIE, "").split(".") if request else []
    offered = {"theme": THEMES, "felt": FELTS, "back": BACKS}
    return Look(**{part: key for part, key in zip(offered, kept, strict=False) if key in offered[part]})
