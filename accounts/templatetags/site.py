"""Tags for the site's name, address, settings and version, and the browser's look, built into every template."""

from django import template
from django.conf import settings
from django.core.exceptions import DisallowedHost

from accounts import looks, site

register = template.Library()
register.simple_tag(site.name, name="site_name")
register.simple_tag(site.current, name="site_settings")


@register.simple_tag(takes_context=True)
def chosen_look(context: template.Context) -> looks.Look:
    return looks.look_of(context.get("request"))


@register.simple_tag
def page_version() -> str:
    return settings.PAGE_VERSION


@register.simple_tag(takes_context=True)
def full_address(context: template.Context, path: str) -> str:
    """The path with the site's address before it. An error page may have no request, or one with a bad host."""
    request = context.get("request")
    if settings.SITE_URL or request is None:
        return f"{settings.SITE_URL}{path}"
    try:
        return str(request.build_absolute_uri(path))
    except DisallowedHost:
        return path
