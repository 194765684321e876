"""Inputs that several of a tournament's forms share."""

from django import forms

LARGE_NUMBER = forms.TextInput({"inputmode": "numeric", "autocomplete": "off"})
"""For a count that can reach thousands. A number input would take the mark in 1.500 for a decimal one."""
