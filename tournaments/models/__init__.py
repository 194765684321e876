"""The models of `tournaments`."""

from tournaments.models.answer import Answer
from tournaments.models.cash_night import CashNight
from tournaments.models.deal import Deal, DealShare
from tournaments.models.entry import Entry
from tournaments.models.evening import ClubPlayer, Evening, Result
from tournaments.models.event_log_line import EventLogLine
from tournaments.models.game_pass import GamePass, PassHolder
from tournaments.models.knock_out import KnockOut
from tournaments.models.notice import EntryNotice
from tournaments.models.offers import SavedStructure, SpinOdds
from tournaments.models.payout import Payout
from tournaments.models.preset import Preset
from tournaments.models.purchase import Purchase
from tournaments.models.season import Correction, FinalNight, FinalStanding, Season
from tournaments.models.standing_event import StandingEvent
from tournaments.models.table import TournamentTable
from tournaments.models.tournament import Tournament

__all__ = [
    "Answer",
    "CashNight",
    "ClubPlayer",
    "Correction",
    "Deal",
    "DealShare",
    "Entry",
    "EntryNotice",
    "Evening",
    "EventLogLine",
    "FinalNight",
    "FinalStanding",
    "GamePass",
    "KnockOut",
    "PassHolder",
    "Payout",
    "Preset",
    "Purchase",
    "Result",
    "SavedStructure",
    "Season",
    "SpinOdds",
    "StandingEvent",
    "Tournament",
    "TournamentTable",
]
