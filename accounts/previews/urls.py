"""The routes of the pictures that belong to no one feature."""

from django.urls import path

from accounts.previews import views

urlpatterns = [
    path("preview.png", views.plain, name="site_picture"),
    path("preview/table.png", views.game_invitation, {"kind": "table"}, name="table_picture"),
    path("preview/tournament.png", views.game_invitation, {"kind": "tournament"}, name="tournament_picture"),
    path("c/<slug:code>/preview.png", views.club_invitation, name="club_picture"),
]
