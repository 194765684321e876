"""The help's routes."""

from django.urls import path

from tables.help import views

urlpatterns = [
    path("", views.index, name="help"),
    path("games/<slug:key>/", views.game, name="help_game"),
    path("<slug:slug>/", views.topic, name="help_topic"),
]
