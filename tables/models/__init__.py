from tables.models.flavour import Flavour
from tables.models.hands import HandPlayer, StoredHand
from tables.models.pulse import Pulse
from tables.models.seat import Seat
from tables.models.table import Table

__all__ = ["Flavour", "HandPlayer", "Pulse", "Seat", "StoredHand", "Table"]
