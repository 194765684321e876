"""The routes that let an outsider into one game. A guest's own never have the club's code in them."""

from django.urls import path, re_path

from tournaments.clubs.passes import views

_GUESTS = "c/<slug:code>/evenings/<int:evening_id>/guests/"

urlpatterns = [
    path(_GUESTS, views.guests, name="club_game_guests"),
    path(f"{_GUESTS}link/", views.link, name="club_guest_link"),
    path(f"{_GUESTS}<int:holder_id>/", views.holder, name="club_guest"),
    path("guest/evenings/<int:evening_id>/", views.evening_of_guest, name="guests_evening"),
    # A link in a message often takes the sentence's full stop or bracket with it.
    re_path(r"^guest/(?P<token>[\w-]+)/[.,;:!?)\]>]*$", views.invitation, name="game_pass"),
]
