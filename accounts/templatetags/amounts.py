"""The `chips` and `signed` filters, built into every template."""

from django import template

from accounts.plumbing.numbers import chips, signed

register = template.Library()
register.filter(chips)
register.filter(signed)
