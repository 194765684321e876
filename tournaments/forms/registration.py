from django import forms

from accounts.forms import GuestForm


class RegistrationForm(GuestForm):
    entry_shown = forms.IntegerField(required=False)

    def clean(self) -> None:
        # The page does not show that field, and so could not show its error.
        if self.errors.pop("entry_shown", None):
            raise forms.ValidationError("That page was out of date, and you are not registered yet.")
