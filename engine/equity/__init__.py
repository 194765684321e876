"""Each hand's share of the pot over the cards still to come, in any game. See docs/engine.md."""

from engine.equity.shares import RUN_OUTS, Equities, equities, run_outs_within
from engine.equity.spot import Spot, spot_of

__all__ = ["RUN_OUTS", "Equities", "Spot", "equities", "run_outs_within", "spot_of"]
