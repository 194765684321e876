"""A blind structure as players read it, with the game of each level and the bets that it really takes."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from accounts.languages.numbers import chips
from accounts.languages.words import fill
from engine.tournament.levels import Break, Level, level_number, step_at
from engine.tournament.rotation import LevelGame, Rotation
from tables.wording.games import game_name
from tables.wording.stakes import StakesKind
from tournaments.models import Tournament


@dataclass(frozen=True, kw_only=True)
class Bets:
    game: str
    """Its name, only in a mix."""
    kind: StakesKind
    amounts: str
    blinds: str
    """Only in fixed limit, whose `amounts` are the bets."""
    ante: str
    bring_in: str
    min_bet: str
    """Only where `amounts` is the ante."""

    @property
    def label(self) -> str:
        return self.kind.label

    @property
    def headline(self) -> str:
        """The amounts, so that they cannot be taken for blinds if they are not."""
        if self.kind is StakesKind.LIMITS:
            return fill(_("{limits} limit"), limits=self.amounts)
        return fill(_("ante {amount}"), amount=self.amounts) if self.kind is StakesKind.ANTE else self.amounts

    @property
    def forced(self) -> list[str]:
        """What `amounts` leave out."""
        parts = [
            self.blinds and fill(_("blinds {blinds}"), blinds=self.blinds),
            self.ante and self.kind is not StakesKind.ANTE and fill(_("ante {amount}"), amount=self.ante),
            self.bring_in and fill(_("bring-in {amount}"), amount=self.bring_in),
            self.min_bet not in ("", self.ante) and fill(_("bets from {amount}"), amount=self.min_bet),
        ]
        return [part for part in parts if part]

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.game, self.headline, *self.forced)))


@dataclass(frozen=True, kw_only=True)
class Rung:
    number: int
    bets: Bets | None
    """None in a break."""
    minutes: int
    begins: str
    """Hours and minutes after the start."""
    is_current: bool
    closes_registration: bool
    closes_rebuys: str = ""
    """What happens to rebuys and the add-on as it ends, if anything."""


def bets_of(level: LevelGame, rotation: Rotation) -> Bets:
    stakes = level.stakes
    blinds = f"{chips(stakes.small_blind)}/{chips(stakes.big_blind)}" if stakes.big_blind else ""
    kind, amounts = (StakesKind.BLINDS, blinds) if blinds else (StakesKind.ANTE, chips(stakes.ante))
    if stakes.big_bet:
        kind, amounts = StakesKind.LIMITS, f"{chips(stakes.min_bet)}/{chips(stakes.big_bet)}"
    return Bets(
        game=game_name(level.game.name) if rotation.is_mixed else "",
        kind=kind,
        amounts=amounts,
        blinds=blinds if stakes.big_bet else "",
        ante=_antes(stakes.ante, stakes.big_blind_ante),
        bring_in=chips(stakes.bring_in) if stakes.bring_in else "",
        min_bet=chips(stakes.min_bet) if kind is StakesKind.ANTE else "",
    )


def _antes(each: int, for_table: int) -> str:
    if each and for_table:
        # Translators: two antes: one that each player pays, and one that the big blind pays for the table.
        return fill(_("{each:,} each + {for_table:,}"), each=each, for_table=for_table)
    return chips(each or for_table) if each or for_table else ""


def ladder(tournament: Tournament) -> list[Rung]:
    """The listed rows, and any that play has reached beyond them."""
    rungs, elapsed = [], 0
    for index in range(max(len(tournament.structure), tournament.step + 2 if tournament.is_running else 0)):
        step, number = step_at(tournament.structure, index), level_number(tournament.structure, index)
        rungs.append(
            Rung(
                number=number,
                bets=None
                if isinstance(step, Break)
                else bets_of(tournament.game_at(index), tournament.rotation),
                minutes=step.minutes,
                begins=f"{elapsed // 60}:{elapsed % 60:02}",
                is_current=tournament.is_running and index == tournament.step,
                closes_registration=isinstance(step, Level) and number == tournament.late_levels,
                closes_rebuys=_end_of_rebuys(tournament)
                if isinstance(step, Level) and number == tournament.rebuy_levels
                else "",
            )
        )
        elapsed += step.minutes
    return rungs


def _end_of_rebuys(tournament: Tournament) -> str:
    if not tournament.add_on_chips:
        return _("Rebuys close")
    return _("Rebuys close, and a break for the add-on") if tournament.rebuys else _("A break for the add-on")


def length_in_words(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    parts = [
        fill(_("{hours} h"), hours=hours) if hours else "",
        fill(_("{minutes} min"), minutes=rest) if rest else "",
    ]
    return " ".join(filter(None, parts))
