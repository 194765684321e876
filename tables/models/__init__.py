"""The models of `tables`."""

from tables.models.chat import ChatMessage, ChatReport, Reaction
from tables.models.flavour import Flavour
from tables.models.hands import HandPlayer, LateMoves, StoredHand
from tables.models.heartbeat import Heartbeat
from tables.models.history import (
    DayTotal,
    GameTotal,
    PlayedHand,
    RankedTournament,
    RivalTotal,
    Score,
    SharedHand,
    TableTotal,
    UncountedHand,
)
from tables.models.invites import Invite
from tables.models.luck import AllInLuck, LuckTotal, UncountedLuck
from tables.models.own_game import OwnGame, RemovedGame
from tables.models.puzzles import PuzzleResult
from tables.models.reviews import MarkedDecision, Review
from tables.models.seat import Seat
from tables.models.seat_notice import SeatNotice
from tables.models.site_number import SiteNumber
from tables.models.table import FormerCode, Table

__all__ = [
    "AllInLuck",
    "ChatMessage",
    "ChatReport",
    "DayTotal",
    "Flavour",
    "FormerCode",
    "GameTotal",
    "HandPlayer",
    "Heartbeat",
    "Invite",
    "LateMoves",
    "LuckTotal",
    "MarkedDecision",
    "OwnGame",
    "PlayedHand",
    "PuzzleResult",
    "RankedTournament",
    "Reaction",
    "RemovedGame",
    "Review",
    "RivalTotal",
    "Score",
    "Seat",
    "SeatNotice",
    "SharedHand",
    "SiteNumber",
    "StoredHand",
    "Table",
    "TableTotal",
    "UncountedHand",
    "UncountedLuck",
]
