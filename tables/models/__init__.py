from tables.models.chat import ChatMessage, ChatReport
from tables.models.flavour import Flavour
from tables.models.hands import HandPlayer, StoredHand
from tables.models.invites import Invite
from tables.models.pulse import Pulse
from tables.models.seat import Seat
from tables.models.table import FormerCode, Table

__all__ = [
    "ChatMessage",
    "ChatReport",
    "Flavour",
    "FormerCode",
    "HandPlayer",
    "Invite",
    "Pulse",
    "Seat",
    "StoredHand",
    "Table",
]
