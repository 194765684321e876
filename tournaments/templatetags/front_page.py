"""Tags for the front page, whose view is in `tables` and so cannot import tournaments."""

from django import template

from tournaments.display.front_page import coming_up, latest_results

register = template.Library()
register.simple_tag(coming_up)
register.simple_tag(latest_results)
