"""The routes of an evening's page, and of the archive."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
