"""The permission table of seasons."""

from datetime import timedelta

from tests.clubs.club import finished_night
from tests.clubs.seasons.league import player_named, start
from tests.safety.clubs.world import SECRET
from tournaments.clubs.seasons import days, linking

PAGES = """
VOARMGW
>>>>yyy GET  /c/{club}/standings/
>>>>yyy GET  /c/{club}/corrections/
>>>>yyy GET  /c/{club}/seasons/{season}/players/{named}/
>>>>yyy GET  /c/{club}/seasons/{season}/standings.csv
>>>>yyy GET  /c/{club}/seasons/{season}/results.csv
>>>>3yy GET  /c/{club}/seasons/new/
33333yy POST /c/{club}/seasons/new/ name=Old&starts_on=2001-01-01&ends_on=2001-12-31&formula=linear
33333-- POST /c/{club}/seasons/example/ formula=linear
>>>>3yy GET  /c/{club}/seasons/{season}/edit/
33333yy POST /c/{club}/seasons/{season}/edit/ name=Old&starts_on=2001-01-01&ends_on=2001-12-31&formula=linear
>>>>3yy GET  /c/{club}/seasons/{season}/close/
33333yy POST /c/{club}/seasons/{season}/close/ reason=
33333yy POST /c/{club}/seasons/{season}/delete/
>>>>3yy GET  /c/{club}/nights/new/
33333-- POST /c/{club}/nights/new/ text=Ann,Bob&save=yes
>>>>3yy GET  /c/{club}/evenings/{entered}/correct/
33333yy POST /c/{club}/evenings/{entered}/correct/ title=Other&day=2001-01-01
33333yy POST /c/{club}/evenings/{entered}/delete/
>>>>3yy GET  /c/{club}/links/
33333yy POST /c/{club}/links/ player={named}&to={owner_key}
33333yy POST /c/{club}/links/{linked}/undo/

>4>>>>> GET  /c/{other_club}/seasons/{season}/standings.csv
>4>>>>> GET  /c/{other_club}/seasons/{season}/players/{named}/
>4>>>>> GET  /c/{other_club}/evenings/{entered}/correct/
3433333 POST /c/{other_club}/seasons/{season}/close/ reason=
3-33333 POST /c/{other_club}/seasons/{season}/delete/
3-33333 POST /c/{other_club}/evenings/{entered}/delete/
3-33333 POST /c/{other_club}/links/ player={named}&to={outsider_key}
3-33333 POST /c/{other_club}/links/{linked}/undo/
"""


def furnish(world):
    club, owner = world.club, world.users["owner"]
    night = finished_night(club, f"{SECRET} Name", "Member", f"{SECRET} Alias", title=f"{SECRET} night")
    season = club.seasons.first() or start(
        club, name=f"{SECRET} season", starts_on=days.today(club) - timedelta(30)
    )
    linked = player_named(club, f"{SECRET} Alias")
    linking.link(club_id=club.pk, by=owner, player_id=linked.pk, to=f"user-{world.users['manager'].pk}")
    return {
        "season": season.pk,
        "entered": night.pk,
        "named": player_named(club, f"{SECRET} Name").pk,
        "linked": linked.pk,
        "owner_key": f"user-{owner.pk}",
        "outsider_key": f"user-{world.users['outsider'].pk}",
    }
