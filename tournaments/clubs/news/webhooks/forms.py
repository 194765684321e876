"""The forms that add a webhook, and choose what it posts."""

from typing import Any

from django import forms

from accounts.plumbing.form_fields import TitleField
from accounts.refusal import Refused
from tournaments.clubs.news.webhooks import addresses


class ChoicesForm(forms.Form):
    posts_evenings = forms.BooleanField(
        required=False, initial=True, label="Evenings: planned, moved, open or cancelled"
    )
    posts_results = forms.BooleanField(required=False, initial=True, label="Results, with players’ names")


class WebhookForm(ChoicesForm):
    address = forms.CharField(
        label="Webhook address",
        max_length=500,
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false", "inputmode": "url"}
        ),
        help_text="It is a secret, so it is not shown again.",
        error_messages={"required": "Paste the webhook’s address."},
    )
    label = TitleField(
        label="Channel", max_length=40, required=False, help_text="Optional. A name to know it by here."
    )
    field_order = ["address", "label"]

    def clean_address(self) -> addresses.Address:
        try:
            return addresses.read(self.cleaned_data["address"])
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def clean(self) -> dict[str, Any]:
        if not self.cleaned_data["posts_evenings"] and not self.cleaned_data["posts_results"]:
            self.add_error("posts_results", "Choose evenings, results or both.")
        return self.cleaned_data
