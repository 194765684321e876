from django.http import QueryDict
from django.utils.http import urlencode
from django.utils.translation import gettext, override

from tests.clubs.club import finished_night
from tournaments.clubs.seasons.forms.correction import CorrectionForm
from tournaments.clubs.seasons.roster import Roster


def test_a_suggested_title_is_corrected_in_the_readers_language_and_kept_if_it_is_left(club):
    night = finished_night(club, "Ada", "Ben", title="Played elsewhere")
    with override("es"):
        shown = CorrectionForm(None, night, Roster(club))["title"].value()
        form = CorrectionForm(QueryDict(urlencode({"title": shown})), night, Roster(club))
        form.full_clean()
        assert shown == gettext("Played elsewhere") != "Played elsewhere"
    assert form.cleaned_data["title"] == "Played elsewhere"
