"""The forms that found, set up and delete a club."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import names
from accounts.forms import GuestForm
from accounts.languages.words import fill
from accounts.models import Club
from accounts.plumbing.form_fields import TitleField
from accounts.plumbing.stale_forms import KeepsNewerValues
from accounts.time_zones import zone_choices

MAX_NOTICE = 500


class NoticeField(forms.CharField):
    widget = forms.Textarea({"rows": 3})

    def to_python(self, value: Any) -> str:
        """A browser counts a line break as one character, and sends two."""
        return "\n".join((super().to_python(value) or "").splitlines())


class ClubForm(forms.Form):
    club_name = TitleField(
        label=gettext_lazy("The club’s name"),
        max_length=40,
        error_messages={"required": gettext_lazy("Give the club a name.")},
    )
    needs_approval = forms.BooleanField(
        label=gettext_lazy("A manager admits each new member"),
        required=False,
        help_text=gettext_lazy("Otherwise anybody who has the link can join."),
    )
    time_zone = forms.ChoiceField(
        label=gettext_lazy("Time zone"),
        choices=zone_choices,
        initial="UTC",
        help_text=gettext_lazy("For the dates of its evenings and seasons."),
    )

    def values(self) -> dict[str, Any]:
        """As the club's own fields."""
        typed = self.cleaned_data
        return {"name": typed["club_name"]} | {name: typed[name] for name in ("needs_approval", "time_zone")}


class FoundingForm(ClubForm, GuestForm):
    form_id = forms.CharField(required=False, widget=forms.HiddenInput)
    field_order = ["club_name", "name"]

    def clean(self) -> None:
        # The page could not show this field's error, and the club needs none.
        self.errors.pop("form_id", None)


class SettingsForm(KeepsNewerValues, ClubForm):
    notice = NoticeField(
        label=gettext_lazy("Pinned notice"),
        required=False,
        max_length=MAX_NOTICE,
        help_text=gettext_lazy("Shown to members on the club’s page. A web address becomes a link."),
    )
    field_order = ["club_name", "notice"]

    def __init__(self, data: Any, *, club: Club) -> None:
        stored = {name: getattr(club, name) for name in ("needs_approval", "time_zone", "notice")}
        super().__init__(data, initial=stored | {"club_name": club.name})

    def values(self) -> dict[str, Any]:
        return super().values() | {"notice": self.cleaned_data["notice"]}


class DeletionForm(forms.Form):
    club_name = TitleField(label=gettext_lazy("Type the club’s name to confirm"), max_length=200)

    def __init__(self, *args: Any, club: Club) -> None:
        super().__init__(*args)
        self.club = club

    def clean_club_name(self) -> None:
        if names.search_key(self.cleaned_data["club_name"]) != names.search_key(self.club.name):
            raise forms.ValidationError(fill(_("The club’s name is {name}."), name=self.club.name))
