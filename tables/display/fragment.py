from typing import ClassVar

from django.template.loader import render_to_string
from django.utils.safestring import SafeString


class Fragment:
    """A frozen dataclass with all that one element of the page shows. Equal ones are not pushed again."""

    template: ClassVar[str]

    def render(self) -> SafeString:
        html = render_to_string(f"table/parts/{self.template}.html", {"it": self})
        return SafeString(" ".join(html.split()))
