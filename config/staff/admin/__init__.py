"""Each module registers its pages. None may show, or let a filter ask about, a hand's deck, shuffle or seeds."""

from config.staff.admin import (  # noqa: F401
    audits,
    groups,
    hands,
    ledger,
    log,
    players,
    reports,
    site_settings,
    spin_odds,
    standing_events,
    structures,
    tables,
    tournaments,
)
from tables.flavours import admin as flavours  # noqa: F401
