"""The names of games and mixes for a reader. Those that the site brings are translated, and people's own are not."""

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
}


def game_name(name: str) -> str:
    """`name` is as it is stored with a table, a hand or a total: in English."""
    return str(_NAMES.get(name, name))
