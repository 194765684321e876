"""The routes of a club's page, evenings, seasons and news."""

from django.urls import include, path

urlpatterns = [
    path("", include(f"tournaments.clubs.{part}.urls"))
    for part in ("home", "evenings", "passes", "seasons", "recap", "news")
]
