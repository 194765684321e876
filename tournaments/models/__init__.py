"""The models of `tournaments`."""

from tournaments.models.alerts import CalendarFeed, Letter, Subscription
from tournaments.models.answer import Answer
from tournaments.models.cash_night import CashNight
from tournaments.models.deal import Deal, DealShare
from tournaments.models.entry import Entry
from tournaments.models.evening import ClubPlayer, Evening, Result
from tournaments.models.event_log_line import EventLogLine
from tournaments.models.game_pass import GamePass, PassHolder
from tournaments.models.headline import Dismissal, Headline
from tournaments.models.knock_out import KnockOut
from tournaments.models.notice import EntryNotice
from tournaments.models.offers import SavedStructure, SpinOdds
from tournaments.models.payout import Payout
from tournaments.models.preset import Preset
from tournaments.models.purchase import Purchase
from tournaments.models.recap import Highlights, ResultsLink
from tournaments.models.rematch import Rematch
from tournaments.models.season import Correction, FinalNight, FinalStanding, Season
from tournaments.models.standing_event import StandingEvent
from tournaments.models.table import TournamentTable
from tournaments.models.tournament import Tournament
from tournaments.models.webhook import Webhook, WebhookPost

__all__ = [
    "Answer",
    "CalendarFeed",
    "CashNight",
    "ClubPlayer",
    "Correction",
    "Deal",
    "DealShare",
    "Dismissal",
    "Entry",
    "EntryNotice",
    "Evening",
    "EventLogLine",
    "FinalNight",
    "FinalStanding",
    "GamePass",
    "Headline",
    "Highlights",
    "KnockOut",
    "Letter",
    "PassHolder",
    "Payout",
    "Preset",
    "Purchase",
    "Rematch",
    "Result",
    "ResultsLink",
    "SavedStructure",
    "Season",
    "SpinOdds",
    "StandingEvent",
    "Subscription",
    "Tournament",
    "TournamentTable",
    "Webhook",
    "WebhookPost",
]
