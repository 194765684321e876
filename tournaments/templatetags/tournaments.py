"""Filters for places, names and times."""

from django import template

from accounts.languages.numbers import ordinal
from accounts.templatetags.clubs import as_time
from tournaments.wording.terms import features, joined_names

register = template.Library()
register.filter(as_time)
register.filter(ordinal)
register.filter(features)
register.filter(joined_names)
