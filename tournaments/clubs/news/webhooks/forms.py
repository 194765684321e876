"""The forms that add a webhook, and choose what it posts."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from accounts.plumbing.form_fields import TitleField
from accounts.refusal import Refused
from tournaments.clubs.news.webhooks import addresses


class ChoicesForm(forms.Form):
    posts_evenings = forms.BooleanField(
        required=False, initial=True, label=gettext_lazy("Evenings: planned, moved, open or cancelled")
    )
    posts_results = forms.BooleanField(
        required=False, initial=True, label=gettext_lazy("Results, with players’ names")
    )
    language = forms.ChoiceField(
        label=gettext_lazy("Language of the posts"),
        required=False,
        choices=lambda: settings.LANGUAGES,
        initial=get_language,
        widget=forms.Select({"translate": "no"}),
    )


class WebhookForm(ChoicesForm):
    address = forms.CharField(
        label=gettext_lazy("Webhook address"),
        max_length=500,
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false", "inputmode": "url"}
        ),
        help_text=gettext_lazy("It is a secret, so it is not shown again."),
        error_messages={"required": gettext_lazy("Paste the webhook’s address.")},
    )
    label = TitleField(
        label=gettext_lazy("Channel"),
        max_length=40,
        required=False,
        help_text=gettext_lazy("Optional. A name to know it by here."),
    )
    field_order = ["address", "label", "language"]

    def clean_address(self) -> addresses.Address:
        try:
            return addresses.read(self.cleaned_data["address"])
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def clean(self) -> dict[str, Any]:
        if not self.cleaned_data["posts_evenings"] and not self.cleaned_data["posts_results"]:
            self.add_error("posts_results", _("Choose evenings, results or both."))
        return self.cleaned_data
