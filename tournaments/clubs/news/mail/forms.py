"""The form on which a member chooses a club's mail."""

from django import forms

from tournaments.models import Subscription


class MailForm(forms.Form):
    wants_plans = forms.BooleanField(required=False, label="When an evening is planned, moved or cancelled")
    reminder = forms.TypedChoiceField(
        required=False,
        coerce=int,
        empty_value=None,
        choices=[("", "No reminder"), *Subscription.Reminder.choices],
        help_text="None is sent for an evening that you have said no to.",
    )
