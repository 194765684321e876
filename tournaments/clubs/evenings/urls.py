"""The routes that open and answer a club's evenings."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
