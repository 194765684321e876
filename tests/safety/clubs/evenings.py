"""The permission table of a club's page, and opening its evenings."""

from tests.clubs.club import club_event
from tests.clubs.evenings.nights import cash_night, start, table_terms
from tests.safety.clubs.world import SECRET
from tournaments.clubs.evenings import presets
from tournaments.clubs.evenings.setups import Setup

_CASH = "game=holdem&size=6&min_bet=20&buy_in=500&turn_seconds=30&preset_name=New"
_LATER = "start=2027-04-01T20:00&time_zone=UTC&repeats=never"
_SIT_AND_GO = "title=Ours&game=holdem&least_players=6&entry=0&stack=1500&minutes=5&turn_seconds=30"

PAGES = f"""
VOARMGW
>>>>3yy GET  /c/{{club}}/open/
>>>>3yy GET  /c/{{club}}/open/tournament/
33333yy POST /c/{{club}}/open/sit-and-go/ {_SIT_AND_GO}
33333yy POST /c/{{club}}/open/cash/ {_CASH}&when=now
3333yyy POST /c/{{club}}/evenings/{{planned_night}}/coming/ reply=maybe
3333yyy POST /c/{{club}}/evenings/{{planned_event}}/coming/ reply=yes
3433333 POST /c/{{other_club}}/evenings/{{planned_night}}/coming/ reply=yes
>>>>3yy GET  /c/{{club}}/evenings/{{planned_event}}/edit/
33333yy POST /c/{{club}}/evenings/{{planned_night}}/edit/ {_CASH}&{_LATER}
33333yy POST /c/{{club}}/evenings/{{planned_night}}/open/
33333yy POST /c/{{club}}/evenings/{{planned_night}}/call-off/
33333yy POST /c/{{club}}/evenings/{{planned_event}}/call-off/
>>>>3yy GET  /c/{{club}}/evenings/{{planned_night}}/copy/
>4>>>>> GET  /c/{{other_club}}/evenings/{{planned_event}}/copy/
33333yy POST /c/{{club}}/evenings/{{planned_event}}/preset/ preset_name=New
>>>>3yy GET  /c/{{club}}/presets/
33333yy POST /c/{{club}}/presets/new/cash/ {_CASH}&when=now
>>>>3yy GET  /c/{{club}}/presets/{{preset}}/open/
>4>>>>> GET  /c/{{other_club}}/presets/{{preset}}/open/
33333yy POST /c/{{club}}/presets/{{preset}}/edit/ {_CASH}&when=now
33333yy POST /c/{{club}}/presets/{{preset}}/rename/ preset_name=New
33333yy POST /c/{{club}}/presets/{{preset}}/delete/
3-33333 POST /c/{{other_club}}/presets/{{preset}}/delete/
"""


def furnish(world):
    club, setup = world.club, Setup(table_terms(title=f"{SECRET} terms"))
    return {
        "planned_night": cash_night(club, start(), by="Owner", title=f"{SECRET} cash").pk,
        "planned_event": club_event(club, world.time, name=f"{SECRET} event").row.evening.pk,
        "preset": presets.keep(
            club_id=club.pk, by=world.users["owner"], name=f"{SECRET} preset", setup=setup
        ).pk,
    }
