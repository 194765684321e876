"""The routes that let an outsider into one game."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
