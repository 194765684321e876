"""Connects every app's signal receivers once Django has loaded the models."""

from django.apps import AppConfig
from django.db.models.signals import pre_migrate
from django.utils.module_loading import autodiscover_modules

import config.celery  # noqa: F401  Tasks go to the default Celery app, which this makes ours.
from config.environment.database_encoding import require_utf8


class SiteConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        pre_migrate.connect(require_utf8)
        autodiscover_modules("receivers")
