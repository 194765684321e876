"""The inputs of one row in the structure editor. A level that names its game shows only the amounts that it takes."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from engine.games import Game
from tournaments.forms.structure_rows import Row


@dataclass(frozen=True)
class Cell:
    name: str
    value: str
    label: str
    """Empty for a hidden input, which keeps the columns in step."""
    blank: str
    """What it means to leave it empty."""

    @property
    def id(self) -> str:
        return self.name.replace("_", "-")


def cells_of(row: Row, game: Game | None, *, has_bring_ins: bool) -> list[Cell]:
    """`game` is the one that the row names. `has_bring_ins` is whether the structure sends that column."""
    labels = {"minutes": _("Minutes")} | ({} if row.is_break else _labels(game))
    names = ("small_blind", "big_blind", "ante", *(["bring_in"] if has_bring_ins else []), "minutes")
    by_rule = pgettext("an ante that the rules give", "Usual") if game and not game.has_blinds else "–"
    return [
        Cell(
            name,
            getattr(row, name) if name in labels or row.is_break else "",
            labels.get(name, ""),
            by_rule if name in ("ante", "bring_in") else "",
        )
        for name in names
    ]


def _labels(game: Game | None) -> dict[str, str]:
    labels = {
        "small_blind": _("Small blind"),
        "big_blind": _("Big blind"),
        "ante": _("Ante"),
        "bring_in": _("Bring-in"),
    }
    if game and not game.has_bring_in:
        del labels["bring_in"]
    if game and not game.has_blinds:
        del labels["small_blind"]
        labels["big_blind"] = _("Small bet") if game.is_fixed_limit else _("Bets from")
    return labels
