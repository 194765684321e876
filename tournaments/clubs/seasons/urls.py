"""The routes of a club's seasons."""

from django.urls import path

from tournaments.clubs.seasons.views import links, nights, seasons, standings

_SEASON = "c/<slug:code>/seasons/<int:season_id>"
_EVENING = "c/<slug:code>/evenings/<int:evening_id>"

urlpatterns = [
    path("c/<slug:code>/standings/", standings.standings, name="club_standings"),
    path("c/<slug:code>/corrections/", standings.corrections, name="club_corrections"),
    path("c/<slug:code>/seasons/new/", seasons.edit, name="club_new_season"),
    path("c/<slug:code>/seasons/example/", seasons.example, name="club_scoring_example"),
    path(f"{_SEASON}/edit/", seasons.edit, name="club_edit_season"),
    path(f"{_SEASON}/close/", seasons.close, name="club_close_season"),
    path(f"{_SEASON}/delete/", seasons.delete, name="club_delete_season"),
    path(f"{_SEASON}/players/<int:player_id>/", standings.player, name="club_season_player"),
    path(f"{_SEASON}/standings.csv", standings.download, {"what": "standings"}, name="club_standings_csv"),
    path(f"{_SEASON}/results.csv", standings.download, {"what": "results"}, name="club_season_results_csv"),
    path("c/<slug:code>/nights/new/", nights.enter, name="club_enter_night"),
    path(f"{_EVENING}/correct/", nights.correct, name="club_correct_night"),
    path(f"{_EVENING}/delete/", nights.delete, name="club_delete_night"),
    path("c/<slug:code>/links/", links.links, name="club_link_players"),
    path("c/<slug:code>/links/<int:player_id>/undo/", links.unlink, name="club_unlink_player"),
]
