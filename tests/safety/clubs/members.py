"""The permission table of the club and its members."""

from accounts.models import Member
from tests.support.vocabulary import known

PAGES = """
VOARMGW
yyyyyyy GET  /clubs/
yyyyyyy GET  /clubs/new/
yyyyyyy POST /clubs/new/ name=Newt&club_name=Ours&time_zone=UTC&form_id=
>>>>>>> GET  /join/ code={club}
yyyyyyy GET  /c/{club}/
4444>>> GET  /c/{former}/
yy-y--- POST /c/{club}/join/ name=Newt
4444--- POST /c/{former}/join/ name=Newt
L444y44 GET  /clubs/memberships/{of_member}/
L---y-- POST /clubs/memberships/{of_member}/leave/
L-y---- POST /clubs/memberships/{of_applicant}/leave/
L------ POST /clubs/memberships/{of_owner}/leave/
>>>>yyy GET  /c/{club}/members/ name=&page=1&show=out
>>>>3yy GET  /c/{club}/members/{of_member}/
>4>>>>> GET  /c/{other_club}/members/{of_member}/
33333yy POST /c/{club}/members/admit/ shown={of_applicant}
33333yy POST /c/{club}/members/{of_applicant}/step/ step=admit
33333yy POST /c/{club}/members/{of_applicant}/step/ step=decline
33333yy POST /c/{club}/members/{of_member}/step/ step=remove
33333yy POST /c/{club}/members/{of_member}/step/ step=ban
33333yy POST /c/{club}/members/{of_banned}/step/ step=unban
33333-y POST /c/{club}/members/{of_member}/step/ step=promote
33333-y POST /c/{club}/members/{of_member}/step/ step=hand-over
33333-y POST /c/{club}/members/{of_manager}/step/ step=demote
33333-y POST /c/{club}/members/{of_manager}/step/ step=remove
33333-- POST /c/{club}/members/{of_owner}/step/ step=ban
3-33333 POST /c/{other_club}/members/{of_member}/step/ step=ban
>>>>yyy GET  /c/{club}/settings/
33333yy POST /c/{club}/settings/ club_name=Ours&time_zone=UTC&notice=
33333yy POST /c/{club}/renew/
>>>>33y GET  /c/{club}/delete/
333333y POST /c/{club}/delete/ club_name=thursday club
"""


def furnish(world):
    world.club.former_codes.create(code="K7M4QX2BCD")
    Member.objects.create(club=world.club, user=known("Banned"), state="banned")
    rows = {f"of_{each.user.name.lower()}": each.pk for each in world.club.members.all()}
    return rows | {"former": "K7M4QX2BCD"}
