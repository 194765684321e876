"""Words for a club's cash nights and forms."""

from datetime import timedelta

from accounts import clock
from engine.games import HOLDEM
from tables.mix import MixGame
from tables.play import seat_actions
from tables.play.table_terms import TableTerms
from tests.clubs.club import browser_of
from tests.support.vocabulary import Felt, known
from tests.tournaments.forms import Filling
from tournaments.clubs.evenings import cash_nights
from tournaments.clubs.evenings.attendance import responses_to

HOUR = 3600


def table_terms(**changes):
    usual = {"title": "Cash", "first": MixGame("holdem", HOLDEM), "size": 6, "min_bet": 20, "buy_in": 2000}
    return TableTerms(**usual | {"is_for_chips": True} | changes)


def start(at=None, repeats="never", time_zone="UTC"):
    return cash_nights.Start(at=at or clock.now() + timedelta(days=1), time_zone=time_zone, repeats=repeats)


def cash_night(club, start=None, by="Ann", **changes):
    return cash_nights.plan(club_id=club.pk, by=known(by), terms=table_terms(**changes), start=start)


def planned(club):
    return club.evenings.get(status="planned")


def sweep():
    for evening in cash_nights.due():
        cash_nights.advance(evening)


def open_next(club, time):
    """Let the planned night's time come."""
    evening = planned(club)
    time.move_to(evening.starts_at)
    sweep()
    evening.refresh_from_db()
    return evening


def sit(evening, time, *names):
    for name in names:
        seat_actions.sit(table_id=evening.table_id, user=known(name))
    return Felt(evening.table, time)


def form_at(club, path, by="Ann", **typed):
    return Filling(browser_of(by), f"/c/{club.code}/{path}/", **typed)


def save(form, **typed):
    answer = form.send(**typed)
    assert answer.status_code == 302, answer.context["form"].errors
    return answer


def say(name, reply, evening):
    path = f"/c/{evening.club.code}/evenings/{evening.pk}/coming/"
    return browser_of(name).post(path, {"reply": reply}, follow=True)


def replies(evening):
    return {it.name: it.reply for it in responses_to([evening])[evening.pk].values()}
