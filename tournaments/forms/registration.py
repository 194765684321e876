from django import forms

from accounts.forms import GuestForm


class RegistrationForm(GuestForm):
    entry_shown = forms.IntegerField(required=False)
