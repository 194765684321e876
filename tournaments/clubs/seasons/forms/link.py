"""The form that links a name or an old account to a member."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from accounts.languages.words import fill
from tournaments.clubs.seasons.forms.fields import ReasonField
from tournaments.clubs.seasons.linking import Candidates, can_be_linked_to
from tournaments.clubs.seasons.roster import Roster


class LinkForm(forms.Form):
    """Its choices are checked by `linking.link`, so that one sent twice is not refused for being gone."""

    player = forms.IntegerField(label=gettext_lazy("The results of"), widget=forms.Select)
    to = forms.CharField(label=gettext_lazy("Belong to"), max_length=40, widget=forms.Select)
    reason = ReasonField()

    def __init__(self, data: Any, roster: Roster, candidates: Candidates) -> None:
        super().__init__(data)
        people = sorted(
            filter(can_be_linked_to, roster.people.values()), key=lambda each: each.name.casefold()
        )
        sources = [
            (
                each.user_id,
                (
                    each.player_id,
                    fill(
                        ngettext("{name} ({count:,} result)", "{name} ({count:,} results)", results),
                        count=results,
                        name=each.name,
                    ),
                ),
            )
            for each, results in candidates.linkable
        ]
        self.fields["player"].widget.choices = _grouped(
            {
                _("Names with no account"): [choice for user_id, choice in sources if not user_id],
                _("Guests’ accounts"): [choice for user_id, choice in sources if user_id],
            }
        )
        self.fields["to"].widget.choices = _grouped(
            {
                _("Members"): [(each.key, each.name) for each in people if each.is_member],
                _("Names with no account"): [(each.key, each.name) for each in people if not each.is_member],
            }
        )


def _grouped(groups: dict[str, list[Any]]) -> list[tuple[str, Any]]:
    return [("", _("Choose…")), *((label, choices) for label, choices in groups.items() if choices)]
