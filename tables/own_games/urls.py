"""The routes of a host's own games."""

from django.urls import path, re_path

from tables.own_games import views

urlpatterns = [
    path("", views.listing, name="own_games"),
    path("new/", views.new, name="new_game"),
    path("preview/", views.preview, name="preview_game"),
    path("<int:game_id>/", views.game, name="own_game"),
    path("<int:game_id>/edit/", views.edit, name="edit_game"),
    path("<int:game_id>/share/", views.share, name="share_game"),
    path("<int:game_id>/delete/", views.delete, name="delete_game"),
    # A link in a message often takes the sentence's full stop or bracket with it.
    re_path(r"^shared/(?P<token>[\w-]+)/[.,;:!?)\]>]*$", views.shared, name="shared_game"),
    path("shared/<slug:token>/preview.png", views.picture, name="shared_game_picture"),
]
