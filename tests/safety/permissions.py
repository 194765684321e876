"""Who may do what: every route and every socket message, for every role.

The columns are visitor, guest, player, seated player, host, director, another event's director, and staff.

    y  is shown it, or it is done          L  is sent to log in           3  is forbidden
    -  is answered, and nothing changes    >  is sent to another page     4  is told that it does not exist

The braces name parts of `World`. All of it is private, and reached by its code, but for {public} and {standing}.
{shut} is a table with spectators off. tests/staff tries the admin's pages on each group of staff.
"""

from dataclasses import dataclass
from urllib.parse import parse_qsl

_PAGES = """
VGPSHDOA
yyyyyyyy GET  /
yyyyyyyy GET  /healthz
yyyyyyyy GET  /manifest.webmanifest
yyyyyyyy GET  /messages/0123abcd/el.js
yyyyyyyy GET  /preferences/
-yyyyyyy POST /preferences/ language=es&theme=light&felt=blue&back=rays
yyyyyyyy GET  /notices/
L-y----- POST /notices/seats/{seat_notice}/dismiss/
>>>>>>>> GET  /join/ code={table}
yyyyyyyy POST /practice/ bots=2&level=strong
yyyyyyyy GET  /open/
yyyyyyyy POST /open/ game=holdem&size=6&min_bet=20&buy_in=500&turn_seconds=30&access=private&title=Ours
yyyyyyyy GET  /help/
yyyyyyyy GET  /help/games/naiko/
yyyyyyyy GET  /help/betting/
yyyyyyyy GET  /odds/ game=follow-the-queen&hand=AsQh9c8d&board=&dead=2c&wild=7
4444y444 GET  /odds/ game=own-{own_game}
yyyyyyyy GET  /odds/ game=shared-{game_token}

yyyyyyyy GET  /games/
yyyyyyyy GET  /games/new/ from=razz
yyyyyyyy POST /games/new/ name=Ours&blurb=&kind=draw&wins=low&wild=2&limit=no limit&ante=0&seats=
-------- POST /games/preview/ kind=draw&wins=low&wild=2&limit=no limit&ante=0&seats=
L444y444 GET  /games/{own_game}/
L444y444 GET  /games/{own_game}/edit/
L444y444 POST /games/{own_game}/edit/ name=Ours&kind=community&private=3&deal_1=5&limit=no limit&ante=0&seats=6
L444y444 POST /games/{own_game}/share/
L444y444 POST /games/{shared_game}/share/ stop=yes
L444y444 POST /games/{own_game}/delete/
yyyyyyyy GET  /games/shared/{game_token}/
yyyy-yyy POST /games/shared/{game_token}/
yyyyyyyy GET  /games/shared/{game_token}/preview.png

yyyyyyyy GET  /t/{table}/
yyy--yyy POST /t/{table}/ name=Newt&position=&may_wait=&min_bet=&buy_in=&returning_stack=&terms_version=&chips=
-------- POST /t/{event_table}/ name=
---yy--- POST /t/{table}/leave/
44444444 GET  /t/{table}/coach/advice/ decision=1.1
44444444 GET  /t/{event_table}/coach/advice/ decision=1.1
44444444 GET  /t/{table}/coach/comment/ decision=1.1
yyyyyyyy GET  /t/{table}/rules/
3333y333 GET  /t/{table}/host/games/
3333y333 GET  /t/{table}/host/house-rules/
yyyyyyyy GET  /t/{table}/results/
333yy333 GET  /t/{shut}/results/
yyyyyyyy GET  /t/{table}/results.csv
333yy333 GET  /t/{shut}/results.csv
444>>444 GET  /tables/{table_id}/
444yy444 GET  /tables/{table_id}/results/
444yy444 GET  /tables/{table_id}/results.csv
yyy>>yyy GET  /t/{table}/previous/
L44yy444 GET  /t/{shut}/hands/1/proof.json
yyyyyyyy GET  /t/{table}/chat/
-yyyyyyy POST /t/{table}/chat/say/ text=Hello
---yy--- POST /t/{shut}/chat/say/ text=Hello
---yy--- POST /t/{table}/chat/react/ kind=wow
---yy--- POST /t/{shut}/chat/react/ kind=wow
yyyyyyyy GET  /t/{table}/seats/{table_seat}/
444yy444 GET  /t/{shut}/seats/{shut_seat}/
44444444 GET  /t/{table}/seats/{shut_seat}/
Lyyy-yyy POST /t/{table}/seats/{table_seat}/act/ do=report&reason=spam&details=
L44y-444 POST /t/{shut}/seats/{shut_seat}/act/ do=mute
yyyyyyyy GET  /t/{table}/chat/mutes/
Lyyyyyyy GET  /t/{table}/chat/{table_line}/
L44yy444 GET  /t/{shut}/chat/{shut_line}/
L4444444 GET  /t/{table}/chat/{shut_line}/
Lyyy-yyy POST /t/{table}/chat/{table_line}/report/ reason=spam
L44y-444 POST /t/{shut}/chat/{shut_line}/report/ reason=spam

yyyyyyyy GET  /hands/ game=&result=&table=&tournament=&since=&until=&zone=&before=&after=
L>>yy>>> GET  /hands/export.phhs table={shut_id}
L>>yy>>> GET  /hands/export.txt since=2027-01-01&zone=UTC
L44yy444 GET  /hands/{hand}/
L44yy444 GET  /hands/{hand}/export.phh
L44yy444 GET  /hands/{hand}/export.txt
L44yy444 GET  /hands/{hand}/proof.json
L44yy444 POST /hands/{hand}/share/ names=hidden
L44y-444 POST /hands/{hand}/share/ names=shown&stop=
L44>>444 GET  /hands/{hand}/review/
L44yy444 POST /hands/{hand}/review/
L>>>>>>> GET  /hands/reviews/ hands={hand}
L--yy--- POST /hands/reviews/ hands={hand}
yyyyyyyy GET  {shared}
yyyyyyyy GET  {shared}export.phh
yyyyyyyy GET  {shared}export.txt
yyyyyyyy GET  {shared}proof.json
yyyyyyyy GET  {shared}preview.png
yyyyyyyy GET  /learn/
L44yy444 GET  /learn/table/{shut_id}/
L44yy444 POST /learn/table/{shut_id}/
L44y4444 GET  /learn/hand/{puzzle_hand}/
Lyyyyyyy GET  /learn/kind/all/ round=
L44y4444 GET  /learn/hand/{puzzle_hand}/{puzzle_hand}/{puzzle_action}/
L44y4444 GET  /learn/kind/all/{puzzle_hand}/{puzzle_action}/
L44y4444 POST /learn/kind/all/{puzzle_hand}/{puzzle_action}/ do=raise&amount=400
L44y4444 POST /learn/kind/all/{puzzle_hand}/{puzzle_action}/ do=reveal
Lyyyyyyy GET  /profile/
yyyyyyyy GET  /leaderboards/ period=all

yyyyyyyy GET  /tournaments/
yyyyyyyy GET  /tournaments/join/{standing}/
yyyyyyyy POST /tournaments/join/{standing}/ name=Newt&terms_shown=
yyyyyyyy GET  /tournaments/new/event/
yyyyyyyy POST /tournaments/new/event/ {event_form}
yyyyyyyy GET  /tournaments/new/sit-and-go/
yyyyyyyy POST /tournaments/new/sit-and-go/ {terms}&minutes=3&is_playing=on
yyyyyyyy GET  /tournaments/{event}/ name=&page=1
yyy-yyyy POST /tournaments/{event}/ name=Newt&entry_shown=100&terms_shown=
---y---- POST /tournaments/{event}/unregister/
---y---- POST /tournaments/{running}/re-enter/
---y---- POST /tournaments/{running}/stay-out/
---y---- POST /tournaments/{paused}/rebuy/ rebuys_shown=0
---y---- POST /tournaments/{adding_on}/add-on/
---y---- POST /tournaments/{adding_on}/take-back/
yyyyyyyy GET  /tournaments/{adding_on}/prompts/
>>>y>>>> GET  /tournaments/{heads_up}/deal/
---y---- POST /tournaments/{heads_up}/deal/ kind=icm&for_winner=&chips_shown=
---y---- POST /tournaments/{dealing}/deal/{deal}/ answer=decline
L--y---- POST /tournaments/notices/{entry_notice}/dismiss/
yyyyyyyy GET  /tournaments/{running}/standing/
yyyyyyyy GET  /tournaments/{running}/moments/
-------- POST /tournaments/{running}/rematch/
yyyyyyyy GET  /tournaments/{running}/clock/
yyyyyyyy GET  /tournaments/{running}/log/
yyyyyyyy GET  /tournaments/{event}/games/holdem/
yyyyyyyy GET  /tournaments/{event}/calendar.ics
yyyyyyyy GET  /tournaments/{event}/levels.csv
yyyyyyyy GET  /tournaments/{running}/results.csv
L3333y33 GET  /tournaments/{event}/edit/
L33333y3 POST /tournaments/{public}/edit/ {event_form}
L3333y33 GET  /tournaments/{event}/copy/
L3333y33 POST /tournaments/{event}/copy/ {event_form}
L3333y33 GET  /tournaments/{running}/console/ name=&page=
L33333y3 GET  /tournaments/{public}/console/
L33333y3 POST /tournaments/{public}/console/cancel/
L3333y33 POST /tournaments/{event}/console/start/
L3333y33 POST /tournaments/{event}/console/announce/ text=Welcome
L3333y33 POST /tournaments/{event}/console/remove/ entry_id={entry}&reason=&void_hand=&state_shown=
L3333y33 POST /tournaments/{event}/console/cancel/ stop_repeating=on
L3333y33 POST /tournaments/{running}/console/pause/
L3333y33 POST /tournaments/{paused}/console/resume/
L3333y33 POST /tournaments/{running}/console/level/ level=2
L3333y33 POST /tournaments/{running}/console/time/ minutes=5
L3333y33 POST /tournaments/{running}/console/break/ minutes=5
L3333-33 POST /tournaments/{running}/console/repair/

Lyyyyyyy GET  /account/
Lyyyyyyy POST /account/ name=Newt&email=
Lyyyyyyy POST /account/avatar/ avatar=whale
yy>>>>>> GET  /account/sign-up/
yy------ POST /account/sign-up/ name=Newt&password={password}&email=
yyyyyyyy GET  /account/log-in/ next=/
yyyyyyyy POST /account/log-in/ username=Player&password={password}&next=/
-yyyyyyy POST /account/log-out/
L>yyyyyy GET  /account/password/
L-yyyyyy POST /account/password/ old_password={password}&new_password1=another one&new_password2=another one
Lyyyyyyy GET  /account/password/changed/
yyyyyyyy GET  /account/reset/
-------- POST /account/reset/ email=pal@example.org
yyyyyyyy GET  /account/reset/sent/
>>>>>>>> GET  /account/reset/{reset}/
-------- POST /account/reset/MQ/set-password/ new_password1=another one&new_password2=another one
yyyyyyyy GET  /account/reset/done/
Lyyyyyyy GET  /account/credits/ page=1
L--y---- POST /account/credits/top-up/
Lyyyyyyy GET  /account/data.json
Lyyyyyyy GET  /account/delete/
Lyyyyy-- POST /account/delete/ name=Guest&password={password}

yyyyyyyy GET  /account/friends/
Ly-yyyyy POST /account/friends/add/ name=Pal
L-y----- POST /account/friends/requests/{request}/dismiss/
L-y----- POST /account/friends/{asker}/accept/
L-y----- POST /account/friends/{asker}/decline/
L-y----- POST /account/friends/{asked}/cancel/
L-y----- POST /account/friends/{pal}/remove/
Lyyyyyyy POST /account/friends/{pal}/mute/
Lyyyyyyy POST /account/friends/{pal}/note/ text=Bluffs
L-y----- POST /account/friends/{muted}/unmute/
Lyyyyyyy POST /account/friends/{pal}/block/
L-y----- POST /account/friends/{blocked}/unblock/
L-y----- POST /friends/{pal}/invite/ code={table}&typed=
yyyyyyyy GET  /friends/invites/{table}/
L-y----- POST /friends/invites/{invited}/dismiss/

LLLLLL>> GET  /admin/login/
LLLLLLyy GET  /admin/
"""

SOCKETS = {
    # y: is sent the table, or word of a change. -: is connected, and is not.
    "/ws/t/{table}/": "yyyyyyyy",
    "/ws/t/{shut}/": "---yy---",
    "/ws/watch/": "yyyyyyyy",
}

_MESSAGES = """
VGPSHDOA
---y---- fold decision={decision}
---y---- check decision={decision}
---y---- call decision={decision}
---y---- raise decision={decision}&amount=100
---y---- peek decision={decision}
---y---- swap decision={decision}&card=0
---y---- anchor decision={decision}&target={host_position}
----y--- shield decision={decision}
----y--- pass decision={decision}
---yy--- show decision={decision}
---yy--- rabbit decision={decision}
---y---- bring_in decision={decision}
---y---- discard decision={decision}&cards=
---yy--- run_twice decision={decision}
---yy--- run_once decision={decision}
----y--- choose_game game=razz
---yy--- straddle_on
---y---- straddle_off
---yy--- sit_out
---y---- come_back
--y----- stop_waiting
--yy---- accept_stakes min_bet=40&buy_in=4000
---y---- add_chips amount=5&bought_in=2000
---yy--- seed hand=9&hash={hash}&seed=
----y--- host step=pause on
----y--- host step=spectators off
----y--- host step=approval off
----y--- host step=waiting off
----y--- host step=add_bot {style}
----y--- host step=approve {player}
----y--- host step=decline {player}
----y--- host step=remove {seat}
----y--- host step=hand_over {seat}
----y--- host step=stakes&min_bet=40&buy_in=4000&turn_seconds=20&bank_seconds=0
----y--- host step=games&order=rotation&game_1=holdem&game_2=razz
----y--- host step=house_rules&straddler=button
----y--- host step=bomb_pot
----y--- host step=renew_code
----y--- host step=close
"""

_TERMS = "name=Newt&title=Ours&game=holdem&entry=100&stack=1000&turn_seconds=30&shares=&access=private&least_players=2"
_EVENT = (
    f"{_TERMS}&start=2027-06-01T20:00&time_zone=UTC&reading=&repeats=never&table_size=6&most_players=20&antes=each"
    "&guarantee=&late_levels=0&re_entries=0&row_small_blind=10&row_big_blind=20&row_ante=&row_minutes=10"
    "&terms_shown=&form_id=&applies_to=this"
)


@dataclass(frozen=True)
class Row:
    expected: str
    verb: str
    """A method, or a message's `do`."""
    target: str
    query: str

    def __str__(self):
        return f"{self.verb} {self.target} {self.query[:30]}"

    def path(self, places):
        return self.target.format(**places)

    def fields(self, places):
        return dict(parse_qsl(self.query.format(**places, terms=_TERMS, event_form=_EVENT), True))


def cells(table, columns):
    return [[*line.split(None, columns - 1), ""][:columns] for line in table.splitlines()[2:] if line]


PAGES = [Row(*each) for each in cells(_PAGES, 4)]
MESSAGES = [Row(expected, do, "", query) for expected, do, query in cells(_MESSAGES, 3)]
