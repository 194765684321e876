"""How hard a practice table is, and which bots that seats."""

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from engine.bots.styles import Style


class PracticeLevel(TextChoices):
    """From the easiest."""

    GENTLE = "gentle", pgettext_lazy("level of practice", "Gentle")
    CASUAL = "casual", pgettext_lazy("level of practice", "Casual")
    STRONG = "strong", pgettext_lazy("level of practice", "Strong")
    EXPERT = "expert", pgettext_lazy("level of practice", "Expert")

    @property
    def summary(self) -> str:
        return str(_SUMMARIES[self])

    @property
    def harder(self) -> "PracticeLevel | None":
        levels = list(PracticeLevel)
        return next(iter(levels[levels.index(self) + 1 :]), None)

    def styles(self, bots: int) -> tuple[Style, ...]:
        return _STYLES[self][:bots]


_SUMMARIES = {
    PracticeLevel.GENTLE: _("For learning: the bots keep their bets small."),
    PracticeLevel.CASUAL: _("Like a home game: every bot has a weakness."),
    PracticeLevel.STRONG: _("The bots play by the book, and punish mistakes."),
    PracticeLevel.EXPERT: _("The best bots here, which plan ahead and bluff."),
}
_STYLES = {
    PracticeLevel.GENTLE: (Style.LOOSE, Style.TIGHT, Style.LOOSE, Style.LOOSE, Style.TIGHT),
    PracticeLevel.CASUAL: (Style.LOOSE, Style.AGGRESSIVE, Style.TIGHT, Style.WILD, Style.LOOSE),
    PracticeLevel.STRONG: (Style.SOLID, Style.SOLID, Style.AGGRESSIVE, Style.SOLID, Style.SOLID),
    PracticeLevel.EXPERT: (Style.EXPERT,) * 5,
}
