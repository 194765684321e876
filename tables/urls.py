"""The routes of the lobby and the tables."""

from django.urls import include, path, re_path

from tables.odds.views import odds
from tables.sockets.consumer import TableConsumer
from tables.sockets.watching import WatchConsumer
from tables.views import advice, games, join, lobby, notices, opening, results, table

urlpatterns = [
    path("", lobby.lobby, name="lobby"),
    path("join/", join.join, name="join"),
    path("notices/", notices.notices, name="notices"),
    path("notices/seats/<int:notice_id>/dismiss/", notices.dismiss_seat_notice, name="dismiss_seat_notice"),
    path("practice/", opening.practice, name="practice"),
    path("open/", opening.open_table, name="open_table"),
    path("games/", include("tables.own_games.urls")),
    path("odds/", odds, name="odds"),
    path("help/", include("tables.help.urls")),
    path("", include("tables.history.urls")),
    path("", include("tables.coach.urls")),
    path("learn/", include("tables.coach.puzzles.urls")),
    path("t/<str:code>/", table.table, name="table"),
    path("t/<slug:code>/chat/", include("tables.chat.urls")),
    path("t/<slug:code>/seats/<int:seat_id>/", include("tables.seat_cards.urls")),
    path("friends/", include("tables.invites.urls")),
    path("t/<slug:code>/results/", results.results, name="results"),
    path("t/<slug:code>/results.csv", results.results_csv, name="results_csv"),
    path("t/<slug:code>/rules/", games.rules, name="table_rules"),
    path("t/<slug:code>/host/games/", games.host_forms, {"which": "games"}, name="host_games"),
    path(
        "t/<slug:code>/host/house-rules/", games.host_forms, {"which": "house-rules"}, name="host_house_rules"
    ),
    path("t/<slug:code>/coach/advice/", advice.advice, name="advice"),
    path("t/<slug:code>/coach/comment/", advice.comment, name="comment"),
    path("t/<slug:code>/leave/", table.leave, name="leave"),
    path("tables/<int:table_id>/", table.by_id, name="table_by_id"),
    path("tables/<int:table_id>/results/", results.results, name="table_results"),
    path("tables/<int:table_id>/results.csv", results.results_csv, name="table_results_csv"),
]

socket_patterns = [
    path("ws/t/<slug:code>/", TableConsumer.as_asgi()),
    re_path(
        r"^ws/watch/(?:(?P<topic>lobby|tournaments|tournament\.[A-Z0-9]{6}|club\.\d{1,18})/)?$",
        WatchConsumer.as_asgi(),
    ),
]
