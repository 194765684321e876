"""The route of a club's page."""

from django.urls import path

from tournaments.clubs.home import views

urlpatterns = [path("c/<slug:code>/", views.club, name="club")]
