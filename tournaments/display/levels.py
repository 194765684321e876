"""A blind structure as players read it, with the game of each level and the bets that it really takes."""

from dataclasses import dataclass

from engine.tournament.levels import Break, Level, level_number, step_at
from engine.tournament.rotation import LevelGame, Rotation
from tournaments.models import Tournament

BLINDS, LIMITS, MIN_BET = "Blinds", "Limits", "Min bet"


@dataclass(frozen=True, kw_only=True)
class Bets:
    game: str
    """Its name, only in a mix."""
    kind: str
    """What `amounts` are: the blinds, the limits or the minimum bet."""
    amounts: str
    blinds: str
    """Only in fixed limit, whose `amounts` are the bets."""
    ante: str
    bring_in: str

    @property
    def headline(self) -> str:
        """The amounts, so that they cannot be taken for blinds if they are not."""
        return {LIMITS: f"{self.amounts} limit", MIN_BET: f"min bet {self.amounts}"}.get(
            self.kind, self.amounts
        )

    @property
    def forced(self) -> list[str]:
        """The forced bets that `amounts` leave out."""
        parts = {"blinds": self.blinds, "ante": self.ante, "bring-in": self.bring_in}
        return [f"{name} {amount}" for name, amount in parts.items() if amount]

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
    blinds = f"{stakes.small_blind:,}/{stakes.big_blind:,}" if stakes.big_blind else ""
    kind, amounts = (BLINDS, blinds) if blinds else (MIN_BET, f"{stakes.min_bet:,}")
    if stakes.big_bet:
        kind, amounts = LIMITS, f"{stakes.min_bet:,}/{stakes.big_bet:,}"
    return Bets(
        game=level.game.name if rotation.is_mixed else "",
        kind=kind,
        amounts=amounts,
        blinds=blinds if stakes.big_bet else "",
        ante=" each + ".join(f"{ante:,}" for ante in (stakes.ante, stakes.big_blind_ante) if ante),
        bring_in=f"{stakes.bring_in:,}" if stakes.bring_in else "",
    )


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
        return "Rebuys close"
    return "Rebuys close, and a break for the add-on" if tournament.rebuys else "A break for the add-on"


def length_in_words(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    return " ".join(filter(None, [f"{hours} h" if hours else "", f"{rest} min" if rest else ""]))
