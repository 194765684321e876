"""The form on which a member chooses a club's mail."""

from django import forms
from django.utils.translation import gettext_lazy, pgettext_lazy

from tournaments.models import Subscription


class MailForm(forms.Form):
    wants_plans = forms.BooleanField(
        required=False, label=gettext_lazy("When an evening is planned, moved or cancelled")
    )
    reminder = forms.TypedChoiceField(
        required=False,
        label=pgettext_lazy("by mail", "Reminder"),
        coerce=int,
        empty_value=None,
        choices=[("", gettext_lazy("No reminder")), *Subscription.Reminder.choices],
        help_text=gettext_lazy("None is sent for an evening that you have said no to."),
    )
