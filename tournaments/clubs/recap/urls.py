"""The routes of an evening's page, and of the archive."""

from django.urls import path

from tournaments.clubs.recap import views

urlpatterns = [
    path("c/<slug:code>/archive/", views.archive, name="club_archive"),
    path("c/<slug:code>/evenings/<int:evening_id>/", views.evening, name="club_evening"),
]
