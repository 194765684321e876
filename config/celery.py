"""The Celery application."""

import os
import sys
from pathlib import Path

from celery import Celery

# `migrate` has run Django's checks, and no table moves until a restarted worker or beat is through them.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

_search_path = sys.path.copy()
app = Celery("fifthstreet", task_cls="config.startup.celery_classes:Task")
# Celery puts the current folder first, where any `secrets.py` or `engine/` would be run in place of the real one.
sys.path[:] = [*_search_path, str(Path(__file__).parents[1])]
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Threads other than this one must find this app too, rather than Celery's default.
app.set_default()
