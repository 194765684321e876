"""The console's steps, and the form for each. A form's fields are its service's keywords."""

from collections.abc import Callable
from dataclasses import dataclass

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from accounts.plumbing.form_fields import TitleField, WholeNumberField
from tournaments.running import directing


class MinutesForm(forms.Form):
    minutes = WholeNumberField(
        error_messages=dict.fromkeys(("required", "invalid"), _("Give the minutes as a whole number."))
    )


class LevelForm(forms.Form):
    level = WholeNumberField(
        error_messages=dict.fromkeys(("required", "invalid"), _("Give the level as a whole number."))
    )


class AnnouncementForm(forms.Form):
    text = TitleField(required=False)


class RemovalForm(forms.Form):
    entry_id = forms.IntegerField(
        error_messages=dict.fromkeys(("required", "invalid"), _("Choose a player to remove."))
    )
    void_hand = forms.BooleanField(required=False)
    reason = TitleField(required=False)


class RepairForm(forms.Form):
    void_hand = forms.BooleanField(required=False)


class CancellingForm(forms.Form):
    stop_repeating = forms.BooleanField(required=False)


@dataclass(frozen=True)
class Step:
    take: Callable[..., None]
    done: str
    """In English, for `gettext`."""
    form: type[forms.Form] = forms.Form
    must_be_current: bool = True
    """It could do something other than what an old page says."""


STEPS = {
    "start": Step(directing.start_now, gettext_noop("The tournament has started."), must_be_current=False),
    "pause": Step(directing.pause, gettext_noop("Paused."), must_be_current=False),
    "resume": Step(directing.resume, gettext_noop("Resumed.")),
    "level": Step(directing.change_level, gettext_noop("The level is changed."), LevelForm),
    "time": Step(directing.add_time, gettext_noop("The time is added."), MinutesForm),
    "break": Step(directing.call_break, gettext_noop("The break is called."), MinutesForm),
    "announce": Step(
        directing.announce,
        gettext_noop("The announcement is changed."),
        AnnouncementForm,
        must_be_current=False,
    ),
    "remove": Step(directing.remove_player, gettext_noop("The player is removed."), RemovalForm),
    "repair": Step(directing.resume_tables, gettext_noop("Resumed."), RepairForm),
    "cancel": Step(directing.cancel, gettext_noop("The tournament is cancelled."), CancellingForm),
}
