"""The form for registering, which carries the terms that its page showed."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from accounts.forms import GuestForm

SHOWN = ("entry_shown", "terms_shown")


class RegistrationForm(GuestForm):
    entry_shown = forms.IntegerField(required=False)
    terms_shown = forms.CharField(required=False)

    def clean(self) -> None:
        # The page does not show those fields, and so could not show their errors.
        if [name for name in SHOWN if self.errors.pop(name, None)]:
            raise forms.ValidationError(_("That page was out of date, and you are not registered yet."))

    def shown(self) -> dict[str, Any]:
        """What the player's page showed, as the keywords of the services that register."""
        return {name: self.cleaned_data[name] for name in SHOWN}
