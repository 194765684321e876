"""Each hand's share of the pot over the cards still to come, in any game. See docs/engine.md."""

from engine.equity.shares import RUN_OUTS, Equities, equities
from engine.equity.spot import Spot, spot_of

__all__ = ["RUN_OUTS", "Equities", "Spot", "equities", "spot_of"]
