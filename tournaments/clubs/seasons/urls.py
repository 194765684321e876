"""The routes of a club's seasons."""

from django.urls import path

from tournaments.clubs.seasons.views import standings

urlpatterns = [
    path("c/<slug:code>/standings/", standings.standings, name="club_standings"),
    path("c/<slug:code>/nights/new/", standings.standings, name="club_enter_night"),
    path("c/<slug:code>/evenings/<int:evening_id>/correct/", standings.standings, name="club_correct_night"),
    path("c/<slug:code>/links/", standings.standings, name="club_link_players"),
    path("c/<slug:code>/corrections/", standings.standings, name="club_corrections"),
]
