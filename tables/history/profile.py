"""A person's statistics, read from their running totals."""

from dataclasses import dataclass, fields

from django.utils.translation import gettext_lazy as _

from accounts.models import User
from engine.statistics import Tally
from tables.history import stretches
from tables.history.game_names import game_names
from tables.history.luck import Unit
from tables.history.luck_counting import has_backlog
from tables.history.plot import Plot, Stretch, plot
from tables.history.rates import HANDS_FOR_A_SHARE, SHOWDOWNS_FOR_A_SHARE, Rate, share, win_rate
from tables.models import GameTotal, LuckTotal, Table

MAX_PLOTTED_SINGLY = 2_000
"""Up to this many hands are charted one by one, as a newcomer's days would make a line of one or two points."""

_TITLES = {
    Table.Kind.CASH: _("Cash games"),
    GameTotal.FOR_CHIPS: _("Games for chips only"),
    Table.Kind.TOURNAMENT: _("Tournament hands"),
    Table.Kind.PRACTICE: _("Practice"),
}
_UNITS = {Table.Kind.CASH: _("Credits"), GameTotal.FOR_CHIPS: _("Chips")}


@dataclass(frozen=True)
class Figures:
    name: str
    game_key: str
    hands: int
    net: int
    win_rate: Rate
    """In big blinds for each 100 hands."""
    won: Rate
    entered: Rate
    raised: Rate
    showdowns: Rate
    showdowns_won: Rate


@dataclass(frozen=True)
class Section:
    title: str
    unit: str
    """What its winnings are counted in; empty where chips have no lasting worth, and are not added up."""
    games: list[Figures]
    total: Figures
    luck_and_skill: Plot | None


@dataclass(frozen=True)
class Profile:
    hands: int
    sections: list[Section]
    winnings: Plot | None
    is_luck_whole: bool
    """False while the site's older hands wait for theirs."""


def profile(user: User) -> Profile:
    totals = list(GameTotal.objects.filter(user=user).order_by("-hands", "game_name"))
    names = game_names(user, totals)
    hands = sum(total.hands for total in totals)
    steps = stretches.by_hand(user) if hands <= MAX_PLOTTED_SINGLY else stretches.by_day(user)
    sections = [
        Section(
            title=str(title),
            unit=str(_UNITS.get(kind, "")),
            games=[_figures(names[total.game_key], total.game_key, [total]) for total in some],
            total=_figures(str(_("All games")), "", some),
            luck_and_skill=_luck_and_skill(kind, steps[kind]),
        )
        for kind, title in _TITLES.items()
        if (some := [total for total in totals if total.kind == kind])
    ]
    winnings = plot(steps[Table.Kind.CASH], label=str(_("Cash winnings")))
    return Profile(hands, sections, winnings, is_luck_whole=not has_backlog())


def _luck_and_skill(kind: str, steps: list[Stretch]) -> Plot | None:
    """Of a kind of table with no winnings to chart, once it has had an all-in."""
    if kind == Table.Kind.CASH or not any(step.all_ins for step in steps):
        return None
    unit = Unit.BIG_BLINDS if kind in LuckTotal.IN_BIG_BLINDS else Unit.CHIPS
    return plot(steps, label=str(_("Luck and skill")), unit=unit)


def _figures(name: str, game_key: str, totals: list[GameTotal]) -> Figures:
    whole = Tally(*(sum(getattr(total, field.name) for total in totals) for field in fields(Tally)))
    unforced = whole.hands - whole.bomb_pots
    return Figures(
        name=name,
        game_key=game_key,
        hands=whole.hands,
        net=whole.net,
        win_rate=win_rate(whole.big_blinds, whole.hands),
        won=share(whole.won, whole.hands, needs=HANDS_FOR_A_SHARE),
        entered=share(whole.entered, unforced, needs=HANDS_FOR_A_SHARE),
        raised=share(whole.raised, unforced, needs=HANDS_FOR_A_SHARE),
        showdowns=share(whole.showdowns, whole.hands, needs=HANDS_FOR_A_SHARE),
        showdowns_won=share(whole.showdowns_won, whole.showdowns, needs=SHOWDOWNS_FOR_A_SHARE),
    )
