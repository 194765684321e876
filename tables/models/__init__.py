from tables.models.flavour import Flavour
from tables.models.hands import HandPlayer, StoredHand
from tables.models.pulse import Pulse
from tables.models.seat import Seat
from tables.models.table import FormerCode, Table

__all__ = ["Flavour", "FormerCode", "HandPlayer", "Pulse", "Seat", "StoredHand", "Table"]
