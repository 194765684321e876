"""Tags for the site's name, settings and version, built into every template."""

from django import template
from django.conf import settings

from accounts import site

register = template.Library()
register.simple_tag(site.name, name="site_name")
register.simple_tag(site.current, name="site_settings")


@register.simple_tag
def page_version() -> str:
    return settings.PAGE_VERSION
