"""The console's steps, and the form for each. A form's fields are its service's keywords."""

from collections.abc import Callable
from dataclasses import dataclass

from django import forms

from accounts.plumbing.form_fields import TitleField
from tournaments.running import directing


def _whole_number(what: str) -> forms.IntegerField:
    return forms.IntegerField(
        error_messages=dict.fromkeys(("required", "invalid"), f"Give {what} as a whole number.")
    )


class MinutesForm(forms.Form):
    minutes = _whole_number("the minutes")


class LevelForm(forms.Form):
    level = _whole_number("the level")


class AnnouncementForm(forms.Form):
    text = TitleField(required=False)


class RemovalForm(forms.Form):
    entry_id = forms.IntegerField(
        error_messages=dict.fromkeys(("required", "invalid"), "Choose a player to remove.")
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
    form: type[forms.Form] = forms.Form
    must_be_current: bool = True
    """It could do something other than what an old page says."""


STEPS = {
    "start": Step(directing.start_now, "The tournament has started.", must_be_current=False),
    "pause": Step(directing.pause, "Paused.", must_be_current=False),
    "resume": Step(directing.resume, "Resumed."),
    "level": Step(directing.change_level, "The level is changed.", LevelForm),
    "time": Step(directing.add_time, "The time is added.", MinutesForm),
    "break": Step(directing.call_break, "The break is called.", MinutesForm),
    "announce": Step(
        directing.announce, "The announcement is changed.", AnnouncementForm, must_be_current=False
    ),
    "remove": Step(directing.remove_player, "The player is removed.", RemovalForm),
    "repair": Step(directing.resume_tables, "Resumed.", RepairForm),
    "cancel": Step(directing.cancel, "The tournament is cancelled.", CancellingForm),
}
