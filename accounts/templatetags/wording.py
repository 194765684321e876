"""Filters for numbers and the engine's phrases in the reader's language, built into every template."""

from django import template

from accounts.languages.numbers import chips, marks, number, signed
from accounts.languages.words import in_words, listed

register = template.Library()
register.filter(chips)
register.filter(number)
register.filter(signed)
register.filter(in_words)
register.filter(listed)
register.simple_tag(marks, name="number_marks")
