"""The forms for a club's scheduled tournament and its Sit & Go."""

from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import clock
from accounts.models import Member, User
from tables import catalogue
from tournaments.clubs.evenings.forms.shared import (
    FOR_CHIPS_HELP,
    PresetFields,
    own_games_among,
    suggested_start,
)
from tournaments.clubs.evenings.setups import Setup, UsualTime
from tournaments.forms.event import EventForm
from tournaments.forms.games import GamePicker
from tournaments.forms.sit_and_go import SitAndGoForm
from tournaments.forms.terms import TermsForm
from tournaments.models import Evening, Tournament
from tournaments.running.terms import Terms, draft


class ClubTermsForm(PresetFields, TermsForm):
    """It starts blank or from `setup`; with an `evening`, it changes that one."""

    counts = forms.BooleanField(
        label=gettext_lazy("Counts toward the season"),
        required=False,
        initial=True,
        help_text=gettext_lazy("Its places score points in the standings."),
    )

    def __init__(
        self, *args: Any, member: Member, setup: Setup | None = None, evening: Evening | None = None
    ) -> None:
        like = evening.tournament if evening else None
        if setup and isinstance(setup.terms, Terms):
            like = draft(replace(setup.terms, starts_at=clock.now()))
        super().__init__(*args, user=member.user, like=like, is_edit=evening is not None)
        # The site's directors have no more rights in a club than its other managers.
        self.club, self.is_director = member.club, False
        self.drop("name", "access", "guarantee")
        self.locked = [name for name in self.locked if name in self.fields]
        self.fields["is_for_chips"].help_text = " ".join(
            [str(FOR_CHIPS_HELP), _("This cannot be changed later.")]
        )
        if evening:
            self.drop("preset_name", "replaces_preset")
            self.initial["counts"] = evening.counts
        else:
            self.initial.update({"is_playing": True, **suggested_start(self.club, setup)})
            self.initial.update({"counts": setup.counts} if setup else {"is_for_chips": True})
            self.is_start_doubled = False

    def _picker(self, user: User | None) -> GamePicker:
        if self.edited or not self.like:
            return super()._picker(user)
        own = own_games_among(self.like.rotation.by_key) | catalogue.own_games(user)
        return GamePicker(self, public=catalogue.on_offer(), own=own)

    def clean(self) -> None:
        self.cleaned_data["access"] = "private"
        self.cleaned_data.setdefault("repeats", Tournament.Repeats.NEVER)
        super().clean()

    def terms(self) -> Terms:
        return replace(super().terms(), club_id=self.club.pk)

    def setup(self) -> Setup:
        terms = self.terms()
        usual = UsualTime.of(terms.starts_at, terms.time_zone) if terms.starts_at else None
        return Setup(terms, self.cleaned_data["counts"], usual, repeats=terms.repeats)


class ClubEventForm(ClubTermsForm, EventForm):
    pass


class ClubSitAndGoForm(ClubTermsForm, SitAndGoForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.explain(bots_fill=_("When a manager starts it."))
