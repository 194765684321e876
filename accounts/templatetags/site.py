from django import template

from accounts import site

register = template.Library()
register.simple_tag(site.name, name="site_name")
register.simple_tag(site.current, name="site_settings")
