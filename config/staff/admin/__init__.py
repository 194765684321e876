"""The admin's pages. None may show, or let a filter ask about, a hand's deck, shuffle or seeds."""

from typing import cast

from django.contrib import admin

from config.staff.admin import (  # noqa: F401
    audits,
    clubs,
    front_page,
    groups,
    hands,
    leads,
    ledger,
    log,
    own_games,
    players,
    reports,
    site_settings,
    spin_odds,
    standing_events,
    structures,
    tables,
    tournaments,
)
from config.staff.site import StaffSite
from tables.flavours import admin as flavours  # noqa: F401

_site = cast(StaffSite, admin.site)
_site.front_page, _site.leads_page = front_page.front_page, leads.leads
