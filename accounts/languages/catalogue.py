"""Messages looked up once for each language. Django searches every app's catalogue each time that it is asked."""

from functools import lru_cache
from typing import Any

from django.conf import settings
from django.core.signals import setting_changed
from django.dispatch import receiver
from django.utils.translation import get_language, gettext, override, pgettext


def readers_language() -> str:
    return get_language() or settings.LANGUAGE_CODE


@lru_cache(maxsize=4096)
def translated(language: str, message: str, context: str = "") -> str:
    with override(language):
        return pgettext(context, message) if context else gettext(message)


@receiver(setting_changed)
def _forget(setting: str, **kwargs: Any) -> None:
    if setting in ("LANGUAGES", "LOCALE_PATHS"):
        translated.cache_clear()
