"""Planning a cash night, opening its table at its time, repeating it, and closing it."""

from datetime import UTC, datetime, timedelta

import pytest

from accounts import clock
from accounts.clubs.signals import club_stopped
from accounts.models import Club, SiteSettings
from accounts.refusal import Refused
from engine.bots.styles import Style
from tables.models import Table
from tables.play import opening, seat_actions
from tables.play.host_controls import Host
from tests.clubs.evenings.nights import HOUR, cash_night, open_next, planned, sit, start, sweep, table_terms
from tests.support.vocabulary import Felt, known
from tournaments.clubs.evenings import cash_nights
from tournaments.clubs.signals import evening_news
from tournaments.running import club_limits

pytestmark = [pytest.mark.light]


@pytest.fixture
def news():
    heard = []

    def hear(news, **kwargs):
        heard.append(news)

    evening_news.connect(hear)
    yield heard
    evening_news.disconnect(hear)


def edit(evening, at=None, repeats="weekly", this_date_only=False, terms_shown="", **changes):
    cash_nights.edit(
        evening=evening,
        by=known("Ann"),
        terms=table_terms(**changes),
        start=start(at or evening.starts_at, repeats),
        this_date_only=this_date_only,
        terms_shown=terms_shown,
    )


def test_a_night_opened_now_has_a_private_table_at_which_only_its_bots_sit(club, news):
    table = cash_night(club, bots=(Style.TIGHT,)).table
    assert (table.club, table.is_private, table.wallet, news) == (club, True, None, ["opened"])
    assert [seat.user for seat in table.seats.all()] == [None]


def test_a_planned_night_opens_at_its_time_and_only_once(club, time, news):
    evening = cash_night(club, start(repeats="weekly"))
    cash_nights.advance(evening)
    assert not Table.objects.exists()
    assert open_next(club, time).status == "on"
    cash_nights.advance(evening)
    assert (Table.objects.count(), club.evenings.count()) == (1, 2)
    assert news == ["planned", "opened", "planned"]


def test_no_table_opens_during_maintenance(club, time):
    cash_night(club, start())
    SiteSettings.objects.update_or_create(pk=1, defaults={"is_in_maintenance": True})
    assert open_next(club, time).status == "planned"


def test_a_crash_as_the_table_opens_leaves_the_night_to_the_next_sweep(club, time, monkeypatch):
    cash_night(club, start(repeats="weekly"))
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(cash_nights, "_follow", lambda *args, **kwargs: 1 / 0)
        open_next(club, time)
    assert not Table.objects.exists()
    assert open_next(club, time).table


def test_after_a_long_outage_no_stale_table_opens_and_the_series_goes_on(club, time):
    first = cash_night(club, start(repeats="weekly"))
    time.move_to(first.starts_at + timedelta(days=16))
    sweep()
    assert not Table.objects.exists()
    assert planned(club).starts_at == first.starts_at + timedelta(weeks=3)


@pytest.mark.parametrize(
    ("repeats", "first", "later"),
    [
        ("weekly", "03-21T19:00", ["03-28T18:00", "04-04T18:00"]),
        ("fortnightly", "03-21T19:00", ["04-04T18:00", "04-18T18:00"]),
        # Oslo has no 02:30 on 28 March.
        ("daily", "03-27T01:30", ["03-28T01:30", "03-29T00:30"]),
    ],
)
def test_a_series_keeps_its_local_time_as_the_clocks_change(club, time, repeats, first, later):
    cash_night(club, start(datetime.fromisoformat(f"2027-{first}Z"), repeats, "Europe/Oslo"))
    for expected in later:
        open_next(club, time)
        edit_nothing = cash_nights.Start(at=planned(club).starts_at, time_zone="Europe/Oslo", repeats=repeats)
        cash_nights.edit(evening=planned(club), by=known("Ann"), terms=table_terms(), start=edit_nothing)
        assert f"{planned(club).starts_at.astimezone(UTC):%m-%dT%H:%M}" == expected


@pytest.mark.parametrize(("is_alone", "min_bet", "days"), [(True, 20, 7), (False, 50, 8)])
def test_an_edit_is_of_one_date_or_of_the_series(club, time, news, is_alone, min_bet, days):
    first = cash_night(club, start(repeats="weekly"))
    edit(first, first.starts_at + timedelta(days=1), this_date_only=is_alone, min_bet=50)
    assert news == ["planned", "changed"]
    assert open_next(club, time).table.stakes.min_bet == 50
    assert planned(club).starts_at == first.starts_at + timedelta(days=days)
    assert planned(club).cash_night.terms["min_bet"] == min_bet


def test_an_edit_from_a_stale_form_is_refused_unless_it_changes_nothing(club):
    evening = cash_night(club, start(repeats="weekly"))
    shown = cash_nights.fingerprint(evening)
    for _ in range(2):
        edit(evening, terms_shown=shown, min_bet=50)
    with pytest.raises(Refused, match="changed after you opened"):
        edit(evening, terms_shown=shown, min_bet=80)


def test_calling_off_skips_a_date_or_ends_the_series_and_opening_early_moves_no_later_date(club):
    first, ann = cash_night(club, start(repeats="weekly")), known("Ann")
    cash_nights.call_off(evening=first, by=ann)
    with pytest.raises(Refused, match="called off"):
        cash_nights.call_off(evening=first, by=ann)
    second = planned(club)
    assert (
        cash_nights.open_early(evening=second, by=ann).table
        == cash_nights.open_early(evening=second, by=ann).table
    )
    assert planned(club).starts_at == first.starts_at + timedelta(weeks=2)
    cash_nights.call_off(evening=planned(club), by=ann, stop_repeating=True)
    assert not club.evenings.filter(status="planned").exists()


def test_a_series_goes_on_in_the_owners_name_when_its_manager_leaves(club, time):
    cash_night(club, start(repeats="weekly"), by="Max")
    club.members.filter(user__name="Max").delete()
    assert open_next(club, time).table
    assert planned(club).cash_night.planned_by.name == "Ann"


@pytest.mark.parametrize("is_told", [True, False])
def test_a_suspended_club_has_its_nights_called_off_even_if_the_signal_is_lost(club, is_told):
    cash_night(club, start(repeats="weekly"))
    Club.objects.update(suspended_at=clock.now())
    club_stopped.send(Club, club=club) if is_told else sweep()
    assert [evening.status for evening in club.evenings.all()] == ["cancelled"]


@pytest.mark.exhaustive
def test_a_series_ends_after_eight_weeks_in_which_nobody_plays(club, time):
    cash_night(club, start(repeats="fortnightly"))
    open_next(club, time)
    felt = sit(open_next(club, time), time, "Ben", "Cy")
    time.passes(6 * HOUR)
    assert felt.table.hand_number
    for _ in range(5):
        open_next(club, time)
    assert not club.evenings.filter(status="planned").exists()


def test_the_table_waits_four_hours_for_people_and_then_closes_an_hour_after_play(club, time):
    evening = cash_night(club)
    time.passes(3.5 * HOUR)
    felt = sit(evening, time, "Ben")
    time.passes(0.9 * HOUR)
    sit(evening, time, "Cy")
    time.passes(10)
    seat_actions.leave(table_id=felt.id, user_id=known("Cy").pk)
    time.passes(0.9 * HOUR)
    assert felt.table.status == "open"
    time.passes(0.2 * HOUR)
    evening.refresh_from_db()
    assert evening.status == "finished"
    assert sorted(result.player.name for result in evening.results.all()) == ["Ben", "Cy"]
    assert sum(result.net for result in evening.results.all()) == 0


def test_a_paused_table_with_people_at_it_stays_open(club, time):
    felt = sit(cash_night(club), time, "Ben")
    Host(table_id=felt.id, user_id=known("Ann").pk).pause(True)
    time.passes(6 * HOUR)
    assert felt.table.status == "open"


def test_a_clubs_games_count_against_its_own_limit_and_nobodys_else(club, monkeypatch):
    monkeypatch.setattr(club_limits, "MAX_UNFINISHED", 2)
    monkeypatch.setattr(opening, "MAX_HOSTED", 1)
    cash_night(club), cash_night(club)
    assert Felt.opened("Ann").table.club is None
    with pytest.raises(Refused, match="2 games planned or under way"):
        cash_night(club, by="Max")
    with pytest.raises(Refused, match="managers"):
        cash_night(club, by="Ben")
