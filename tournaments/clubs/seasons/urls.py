"""The routes of a club's seasons."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
