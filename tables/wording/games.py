"""The names of games and mixes for a reader. Those that the site brings are translated, and people's own are not."""

from django.utils.translation import gettext, gettext_noop
from django.utils.translation import gettext_lazy as _

_NAMES = {
    "Texas Hold'em": _("Texas Hold'em"),
    "Naiko mode": _("Naiko mode"),
    "Pot-Limit Omaha": _("Pot-Limit Omaha"),
    "Five-card stud": _("Five-card stud"),
    "Follow the Queen": _("Follow the Queen"),
    "Seven-card stud": _("Seven-card stud"),
    "Limit Hold'em": _("Limit Hold'em"),
    "Omaha Hi-Lo": _("Omaha Hi-Lo"),
    "Pot-Limit Omaha Hi-Lo": _("Pot-Limit Omaha Hi-Lo"),
    "Big O": _("Big O"),
    "Limit Stud": _("Limit Stud"),
    "Stud Hi-Lo": _("Stud Hi-Lo"),
    "Razz": _("Razz"),
    "Five-card draw": _("Five-card draw"),
    "2-7 Single Draw": _("2-7 Single Draw"),
    "Eight-game mix": _("Eight-game mix"),
    "Hold'em and Omaha": _("Hold'em and Omaha"),
    "Split pots": _("Split pots"),
    "Kitchen table": _("Kitchen table"),
    "Mixed games": _("Mixed games"),
    "Deuces Wild Hold'em": _("Deuces Wild Hold'em"),
    "Seven-card Follow the Queen": _("Seven-card Follow the Queen"),
    "Baseball": _("Baseball"),
}
_SHIPPED_BLURBS = {
    gettext_noop("Hold'em in which the lowest card in the deck is the one that everybody wants."),
    gettext_noop("The kitchen-table classic at full length, with three cards that only you can see."),
    gettext_noop("Three strikes, nine innings: seven-card stud with eight wild cards in the deck."),
}


def game_name(name: str) -> str:
    """`name` is as it is stored with a table, a hand or a total: in English."""
    return str(_NAMES.get(name, name))


def flavour_blurb(blurb: str) -> str:
    """Translated while it is one that the site came with. What staff write stays as they wrote it."""
    return gettext(blurb) if blurb in _SHIPPED_BLURBS else blurb
