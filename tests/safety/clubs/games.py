"""The permission table of a club's tables, tournaments and hands.

It has one more column, P, for an outsider with a pass to the table and to the events, but not to {game_next}.
The member, the removed member and the pass holder were dealt into {game_hand}. The member is seated and entered.
"""

import re

from accounts.models import Member
from tables.chat import sending
from tables.history import tasks
from tables.invites import inviting
from tables.models import SeatNotice
from tests.clubs.access.games import club_table, let_in, step
from tests.clubs.club import club_event
from tests.safety.clubs.world import SECRET
from tests.support.friends import befriend
from tests.support.vocabulary import client_of, known
from tests.tables.history.playing import share
from tournaments.clubs.passes import letting_in
from tournaments.models import EntryNotice, Evening
from tournaments.running import directing

WITH_A_PASS = """
VOARMGWP
3333>>>> GET  /join/ code={game_table}
>>>>>>>> GET  /join/ code={game_event}
3333yyyy GET  /t/{game_table}/
3333-yy- POST /t/{game_table}/ name=Newt
3333y--y POST /t/{game_table}/leave/
3333yyyy GET  /t/{game_table}/rules/
33333yy3 GET  /t/{game_table}/host/games/
33333yy3 GET  /t/{game_table}/host/house-rules/
3333yyyy GET  /t/{game_table}/results/
3333yyyy GET  /t/{game_table}/results.csv
4443>44> GET  /tables/{game_table_id}/
4443y44y GET  /tables/{game_table_id}/results/
4443y44y GET  /tables/{game_table_id}/results.csv
3333>yy> GET  /t/{game_table}/previous/
3333y44y GET  /t/{game_table}/hands/1/proof.json
33334444 GET  /t/{game_table}/coach/advice/ decision=1.1
33334444 GET  /t/{game_table}/coach/comment/ decision=1.1
3333yyyy GET  /t/{game_table}/chat/
yyyyyyyy GET  /t/{game_table}/chat/mutes/
3333yyyy POST /t/{game_table}/chat/say/ text=Hello
L333yyyy GET  /t/{game_table}/chat/{game_line}/
L333yyyy POST /t/{game_table}/chat/{game_line}/report/ reason=spam
3333y--y POST /t/{game_table}/chat/react/ kind=wow
3333yyyy GET  /t/{game_table}/seats/{game_seat}/
L333yyyy POST /t/{game_table}/seats/{game_seat}/act/ do=report&reason=spam
3333yyyy GET  /t/{game_event_table}/seats/{game_event_seat}/
3333yyyy GET  /t/{game_event_table}/
3333yyyy GET  /t/{game_event_table}/chat/
33333333 GET  /t/{game_event_table}/host/games/

L444yyyy GET  /hands/{game_hand}/
33333333 GET  /hands/shared/{game_shared}/preview.png
L444y44y GET  /hands/{game_hand}/export.phh
L444y44y GET  /hands/{game_hand}/export.txt
L444y44y GET  /hands/{game_hand}/proof.json
L444y44y POST /hands/{game_hand}/share/ names=hidden
L444>44> GET  /hands/{game_hand}/review/
L444y44y POST /hands/{game_hand}/review/
L---y--y POST /hands/reviews/ hands={game_hand}
L444y44y GET  /learn/table/{game_table_id}/
L444y44y GET  /learn/hand/{game_hand}/
L>>>y>>y GET  /hands/export.phhs table={game_table_id}
yyyyyyyy GET  /hands/ table={game_table_id}
3333yyyy GET  /hands/shared/{game_shared}/
3333yyyy GET  /hands/shared/{game_shared}/export.phh
3333yyyy GET  /hands/shared/{game_shared}/export.txt
3333yyyy GET  /hands/shared/{game_shared}/proof.json

3333yyyy GET  /tournaments/{game_event}/
3333yyy3 GET  /tournaments/{game_next}/
3333-yyy POST /tournaments/{game_event}/ name=Newt
3333yyy3 POST /tournaments/{game_next}/ name=Newt
3333y--- POST /tournaments/{game_event}/unregister/
3333y--- POST /tournaments/{game_running}/re-enter/
3333y--- POST /tournaments/{game_running}/stay-out/
3333---- POST /tournaments/{game_running}/rebuy/ rebuys_shown=0
3333---- POST /tournaments/{game_running}/add-on/
3333---- POST /tournaments/{game_running}/take-back/
3333yyyy GET  /tournaments/{game_running}/prompts/
3333>>>> GET  /tournaments/{game_running}/deal/
3333---- POST /tournaments/{game_running}/deal/ kind=icm
3333---- POST /tournaments/{game_running}/deal/1/ answer=decline
3333yyyy GET  /tournaments/{game_running}/standing/
3333yyyy GET  /tournaments/{game_running}/moments/
3333---- POST /tournaments/{game_running}/rematch/
3333yyyy GET  /tournaments/{game_running}/clock/
3333yyyy GET  /tournaments/{game_running}/log/
3333yyyy GET  /tournaments/{game_event}/games/holdem/
3333yyyy GET  /tournaments/{game_event}/calendar.ics
3333yyyy GET  /tournaments/{game_event}/levels.csv
3333yyyy GET  /tournaments/{game_running}/results.csv
33333>>3 GET  /tournaments/{game_event}/edit/
33333>>3 GET  /tournaments/{game_event}/copy/
33333yy3 GET  /tournaments/{game_running}/console/
33333yy3 POST /tournaments/{game_event}/console/start/
33333yy3 POST /tournaments/{game_event}/console/announce/ text=Welcome
33333yy3 POST /tournaments/{game_event}/console/remove/ entry_id={game_entry}
33333yy3 POST /tournaments/{game_event}/console/cancel/
33333yy3 POST /tournaments/{game_running}/console/pause/
33333yy3 POST /tournaments/{game_running}/console/level/ level=2
33333yy3 POST /tournaments/{game_running}/console/time/ minutes=5
33333yy3 POST /tournaments/{game_running}/console/break/ minutes=5
33333--3 POST /tournaments/{game_running}/console/resume/
33333--3 POST /tournaments/{game_running}/console/repair/

yyyyyyyy GET  /friends/invites/{game_table}/
yyyyyyyy GET  /friends/invites/{game_event}/
L----yy- POST /friends/{game_friend}/invite/ code={game_table}
L----yy- POST /friends/{game_friend}/invite/ code={game_next}

>>>>3yy> GET  /c/{club}/evenings/{game_night}/guests/
>4>>>>>> GET  /c/{other_club}/evenings/{game_night}/guests/
33333yy3 POST /c/{club}/evenings/{game_planned}/guests/link/
33333yy3 POST /c/{club}/evenings/{game_night}/guests/link/ withdraw=yes
34333333 POST /c/{other_club}/evenings/{game_planned}/guests/link/
33333yy3 POST /c/{club}/evenings/{game_night}/guests/{game_holder}/
33333--3 POST /c/{club}/evenings/{game_planned}/guests/{game_holder}/
yyyy>>>> GET  /guest/{game_pass}/
yyyy---- POST /guest/{game_pass}/ name=Newt
3333>>>> GET  /guest/evenings/{game_night}/
3333yyy3 GET  /guest/evenings/{game_planned}/
"""
PAGES = re.sub(r"(?m)^(\S{7})\S", r"\1", WITH_A_PASS)

SOCKETS = {
    # y: is sent the table, or word of the topic's changes.
    "/ws/t/{game_table}/": "----yyyy",
    "/ws/t/{game_event_table}/": "----yyyy",
    "/ws/watch/tournament.{game_event}/": "----yyyy",
    "/ws/watch/tournament.{game_next}/": "----yyy-",
    "/ws/watch/club.{game_club_id}/": "----yyy-",
}

HOST_STEPS = "-----yy-"
"""Of each step in the site's table, but for those that a club's table does not have."""
NOT_IN_A_CLUB = ("hand_over", "renew_code")


def furnish(world):
    """The removed member plays as a member first."""
    club, time, pal = world.club, world.time, f"{SECRET} Pal"
    club.members.filter(user__name="Removed").update(state="admitted")
    felt = club_table(club, pal, "Member", "Removed", time=time, title=f"{SECRET} table")
    night = felt.table.evening
    holder = let_in(night, "Holder")
    felt.join("Holder")
    line = sending.say(table=felt.table, user=known(pal), text=f"{SECRET} now")
    sending.say(table=felt.table, user=known("Removed"), text="Good luck")
    felt.fire()
    felt.fold_round()
    hand = felt.table.hands.get()
    SeatNotice.objects.create(table=felt.table, user=known("Removed"), kind="idle")

    later = time.now.replace(year=2028)
    waiting, following = (club_event(club, time, name=f"{SECRET} event", starts_at=later) for _ in range(2))
    running, over = (
        club_event(club, time, name=f"{SECRET} race", late_levels=2, re_entries=n) for n in (1, 0)
    )
    Member.objects.create(club=club, user=known(f"{SECRET} Friend"))
    for event in (waiting, running):
        let_in(event.row.evening, "Holder")
        for name in ("Member", pal, f"{SECRET} Friend"):
            event.register(name)
    waiting.register("Removed")
    for name in (pal, "Removed"):
        over.register(name)
    over.start().showdown(pal, "Removed")
    running.start().showdown(pal, "Member")
    EntryNotice.objects.create(user=known("Removed"), entry=over.entry("Removed"), kind="started early")
    following.direct(directing.announce, by=known("Owner"), text=f"{SECRET} word")

    friend = Member.objects.create(club=club, user=known("Clubmate")).user
    for name in ("Outsider", "Applicant", "Removed", "Manager", "Owner"):
        befriend(known(name), friend)
    inviting.invite(user=friend, friend=known("Removed"), code=waiting.row.code)
    shared = share(client_of(known("Member")), hand)
    tasks.count()
    step(club, "remove", "Removed")

    planned = Evening.objects.create(club=club, kind="cash", title=f"{SECRET} night", starts_at=later)
    events = {"game_event": waiting, "game_next": following, "game_running": running, "game_over": over}
    return {name: event.row.code for name, event in events.items()} | {
        "game_over_id": over.id,
        "game_club_id": club.pk,
        "game_table": felt.table.code,
        "game_table_id": felt.id,
        "game_event_table": running.felts[0].table.code,
        "game_seat": felt.seat(pal).pk,
        "game_event_seat": running.entry(pal).seat_id,
        "game_line": line.pk,
        "game_hand": hand.pk,
        "game_shared": shared.split("/")[-2],
        "game_entry": waiting.entry(pal).pk,
        "game_friend": friend.pk,
        "game_night": night.pk,
        "game_planned": planned.pk,
        "game_holder": holder.pk,
        "game_pass": letting_in.make_link(evening=night, by=known("Owner")).token,
    }
