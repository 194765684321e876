"""A blind structure as players read it, with the bets that this tournament's game really takes."""

from dataclasses import dataclass
from itertools import count

from engine.tournament.levels import Break, Level, level_number, step_at
from tournaments.models import Tournament


@dataclass(frozen=True)
class Bets:
    blinds: str
    """In stud, the minimum bet."""
    ante: str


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


def bets_at(tournament: Tournament, level: Level) -> Bets:
    stakes = tournament.stakes_at(level)
    blinds = f"{stakes.small_blind:,}/{stakes.big_blind:,}" if stakes.big_blind else f"{stakes.min_bet:,}"
    if stakes.ante and stakes.big_blind_ante:
        return Bets(blinds, f"{stakes.ante:,} each + {stakes.big_blind_ante:,}")
    ante = stakes.ante or stakes.big_blind_ante
    return Bets(blinds, f"{ante:,}" if ante else "")


def next_bets(tournament: Tournament) -> Bets:
    later = (step_at(tournament.structure, index) for index in count(tournament.step + 1))
    return bets_at(tournament, next(step for step in later if isinstance(step, Level)))


def ladder(tournament: Tournament) -> list[Rung]:
    """The listed rows, and any that play has reached beyond them."""
    rungs, elapsed = [], 0
    for index in range(max(len(tournament.structure), tournament.step + 2 if tournament.is_running else 0)):
        step, number = step_at(tournament.structure, index), level_number(tournament.structure, index)
        rungs.append(
            Rung(
                number=number,
                bets=None if isinstance(step, Break) else bets_at(tournament, step),
                minutes=step.minutes,
                begins=f"{elapsed // 60}:{elapsed % 60:02}",
                is_current=tournament.is_running and index == tournament.step,
                closes_registration=isinstance(step, Level) and number == tournament.late_levels,
            )
        )
        elapsed += step.minutes
    return rungs


def length_in_words(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    return " ".join(filter(None, [f"{hours} h" if hours else "", f"{rest} min" if rest else ""]))
