"""Words for evenings that have been played, and for reading their pages."""

import csv
import re
from datetime import timedelta
from functools import partial
from html import unescape

from django.urls import reverse

from accounts import clock
from engine.games import STANDARD
from tables.mix import MixGame
from tables.play import opening
from tables.play.table_terms import TableTerms
from tests.clubs.club import club_event
from tests.support.vocabulary import Felt
from tournaments.clubs.records import players_for
from tournaments.models import Evening, Result
from tournaments.running import directing

FOUR = ("Ada", "Ben", "Cy", "Zoë")


def bounty_night(club, time, players=FOUR):
    """The second's sevens crack the third's aces twice, with a rebuy between. The first knocks out the fourth."""
    first, second, third, fourth = players
    time.move_to(time.now)
    terms = {"bounty": 20, "rebuy_levels": 1, "rebuys": 1, "rebuy_price": 80, "shares": (7000, 3000)}
    event = club_event(club, time, name="Bounty night", table_size=4, **terms)
    event.direct = partial(event.direct, by=club.members.get(role="owner").user)
    for name in players:
        event.register(name)
    event.start()
    event.showdown(second, third, read=False, **{second: "7h 7d", third: "As Ah"})
    event.rebuy(third)
    event.felt_of(second).fire()
    event.direct(directing.change_level, level=2)
    event.showdown(second, third, **{second: "7h 7d", third: "As Kh"})
    event.rearrange(**{first: 1500, second: 2500, fourth: 1000})
    event.showdown(first, fourth)
    event.rearrange(resume=False, **{first: 2400, second: 2600})
    event.propose(first, **{first: 190, second: 210})
    event.answer(second)
    return Evening.objects.get(tournament=event.id)


def cash_table(club, time, *names, game="holdem", title="Cash night", is_for_chips=True, **terms):
    """A cash night that is on, with these people seated."""
    first = MixGame(game, STANDARD[game])
    terms = TableTerms(
        title=title, first=first, size=6, min_bet=20, buy_in=2000, is_for_chips=is_for_chips, **terms
    )
    table = opening.open_for_club(club_id=club.pk, terms=terms, opened_by=club.members.get(role="owner").user)
    evening = Evening.objects.create(club=club, kind="cash", title=title, status="on", table=table)
    felt = Felt(table, time)
    for name in names:
        felt.join(name, felt.live.free_positions[0])
    return felt, evening


def close(felt, evening):
    felt.host("close")
    while felt.table.status != "closed":
        felt.fire()
    evening.refresh_from_db()
    assert evening.status == "finished"


def cash_result(club, *, days_ago=0, is_for_chips=True, title="Cash night", **nets):
    """A finished cash night, written straight to the database. Each bought in for 1,000."""
    _, evening = cash_table(club, None, title=title, is_for_chips=is_for_chips)
    at = clock.now() - timedelta(days=days_ago)
    Evening.objects.filter(pk=evening.pk).update(status="finished", starts_at=at, ended_at=at)
    for name, net in nets.items():
        user_id = club.members.get(user__name=name).user_id
        player = players_for(club.pk, [user_id])[user_id]
        Result.objects.create(evening=evening, player=player, paid_in=1000, paid_out=1000 + net)
    return Evening.objects.get(pk=evening.pk)


def path_of(evening, route="club_evening"):
    return reverse(route, args=[evening.club.code, evening.pk])


def words(html, part=None):
    """The text of a page, or of the section or list with that id."""
    if part:
        html = re.search(rf'<(section|ol)[^>]* id="{part}".*?</\1>', html, re.S)[0]
    html = re.sub(r'<b class="card.*?</b>|</?bdi>', "", html)
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def cards_on(html):
    return set(re.findall(r'aria-label="(\w+ of (?:clubs|diamonds|hearts|spades))', html))


def chat_text(html):
    return unescape(re.search(r"<textarea id=.as-text.*?>(.*?)</textarea>", html, re.S)[1])


def rows_in(response):
    return list(csv.reader(response.content.decode("utf-8-sig").splitlines()))


def preview_of(html):
    return {
        name: unescape(value) for name, value in re.findall(r'property="og:([\w:]+)" content="(.*?)"', html)
    }
