"""The routes of the puzzles. A set's `scope` is `table`, `hand` or `kind`."""

from django.urls import path

from tables.coach.puzzles import views

urlpatterns = [
    path("", views.learn, name="learn"),
    path("<slug:scope>/<slug:key>/", views.puzzle_set, name="puzzle_set"),
    path("<slug:scope>/<slug:key>/<int:hand_id>/<int:action>/", views.puzzle, name="puzzle"),
]
