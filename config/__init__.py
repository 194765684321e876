"""The Django project: settings, routes, start-up and commands, and the features that need every app."""

from config.celery import app as celery_app

__all__ = ["celery_app"]
