"""What the forms of all a club's games have in common: a preset's name, and a start to suggest."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import clock
from accounts.models import Club
from accounts.plumbing.form_fields import TitleField
from engine.games import Game
from tables.models import RemovedGame
from tables.models.own_game import KEY_PREFIX
from tournaments.clubs.evenings.setups import NEVER, Setup
from tournaments.models import Evening

FOR_CHIPS_HELP = gettext_lazy("Nobody needs credits, or wins any. The club’s results count it all the same.")


class PresetFields(forms.Form):
    preset_name = TitleField(
        label=gettext_lazy("Name of the preset"),
        max_length=60,
        required=False,
        error_messages={"required": gettext_lazy("Give the preset a name.")},
    )
    replaces_preset = forms.BooleanField(
        label=gettext_lazy("Replace the preset with that name, if there is one"), required=False
    )

    is_for_preset = False
    twin: Evening | None = None
    """A game that the club has planned already, and that this one would double."""

    def keep_only_a_preset(self, name: str) -> None:
        """Make the form one that saves a preset, and opens nothing."""
        self.is_for_preset, self.fields["preset_name"].required = True, True
        self.initial["preset_name"] = name
        self.drop("replaces_preset", "is_playing")
        if start := self.fields.get("start"):
            start.label, start.help_text = _("Usual start"), _("The preset keeps only its weekday and time.")

    def drop(self, *names: str) -> None:
        for name in names:
            self.fields.pop(name, None)


class PresetNameForm(PresetFields):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["preset_name"].required = True


def suggested_start(club: Club, setup: Setup | None) -> dict[str, Any]:
    """The initial start, zone and repeat. The start is the next usual time, or else a round time that is soon."""
    zone = setup.usual.time_zone if setup and setup.usual else club.time_zone
    return {
        "start": (setup and setup.next_start) or _soon(ZoneInfo(zone)),
        "time_zone": zone,
        "reading": None,
        "repeats": setup.repeats if setup else NEVER,
    }


def own_games_among(games: Mapping[str, Game]) -> dict[str, Game]:
    """The hosts' games in a preset or a past evening. Any manager can play its copies, unless staff deleted them."""
    removed = RemovedGame.among(games)
    return {key: game for key, game in games.items() if key.startswith(KEY_PREFIX) and key not in removed}


def _soon(zone: ZoneInfo) -> datetime:
    wall = (clock.now() + timedelta(minutes=45)).astimezone(zone)
    return wall.replace(minute=wall.minute // 15 * 15, second=0, microsecond=0, tzinfo=None)
