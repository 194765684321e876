"""Connects the live pages to their topics. `config.apps` loads this module."""

from accounts.sockets.live_pages.reading import readings
from tables import signals
from tables.views.own_tables import tell_lobbies
from tournaments.clubs.home.reading import ClubReading
from tournaments.live.event import EventReading
from tournaments.live.listing import ListingReading
from tournaments.live.lobby import LobbyReading

readings.update(lobby=LobbyReading, tournaments=ListingReading, tournament=EventReading, club=ClubReading)
signals.table_changed.connect(tell_lobbies)
