"""The routes of a club's mail, calendar feeds and webhooks."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
