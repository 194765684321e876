import json
from datetime import timedelta

import pytest

from accounts import clock
from engine.tournament.levels import Level
from engine.tournament.rotation import Rotation
from tables.catalogue import STANDARD
from tables.models import Seat, StoredHand
from tests.engine.flavours import DEUCES_WILD
from tests.support.programs import eventually, free_port
from tests.support.site import manage
from tests.tournaments.event import conditions
from tournaments.models import Tournament
from tournaments.rehearsal.checks import faults_at_the_end, faults_before_deal
from tournaments.rehearsal.run import Rehearsal
from tournaments.rehearsal.scratch_site import SECONDS_AN_ACTION
from tournaments.running import entries, terms
from tournaments.running.change import changing


def rehearsed(*arguments, **environment):
    done = manage("rehearse", "--json", *arguments, **environment)
    assert done.returncode == 0, done.stdout + done.stderr
    report = json.loads(done.stdout.splitlines()[-1])
    assert (
        report["faults"] == []
        and report["places"] == report["players"]
        and report["paid"] == report["pool"] > 0
    )
    return report


@pytest.mark.exhaustive
def test_the_command_rehearses_a_mix_with_a_flavour_on_a_scratch_database():
    flavour = 'name = "Lowball", private = 5, draw = true, wins = "low"'
    report = rehearsed("--players", 3, "--game", "XFL,FO/8,razz", "--flavour", flavour)
    assert list(report["games"]) == ["Lowball", "Omaha Hi-Lo", "Razz"]
    assert report["games"]["Lowball"]
    assert sum(report["games"].values()) == report["hands"]


@pytest.mark.exhaustive(but=["follow-the-queen"])
@pytest.mark.once
@pytest.mark.parametrize(
    "key", [*(key for key, game in STANDARD.items() if not game.is_fixed_limit), "razz", "deuces"]
)
def test_a_small_rehearsal(key, committed_db, settings):
    # Slower turns bring the blinds up in half as many hands.
    settings.QUEUES_WAKE_UPS, settings.BOT_SECONDS = False, 2 * SECONDS_AN_ACTION
    rotation = Rotation.of([key], STANDARD | {"deuces": DEUCES_WILD})
    report = Rehearsal(players=3, rotation=rotation, workers=1).play(lambda progress: None)
    assert report.faults == [] and report.places == report.players == 3 and report.paid == report.pool > 0


@pytest.mark.postgresql
@pytest.mark.exhaustive
def test_a_rehearsal_on_postgresql_with_two_workers(site):
    report = rehearsed("--players", 11, "--workers", 2, DATABASE_URL=site.environment["DATABASE_URL"])
    assert report["moves"] and report["late_entries"] and not Tournament.objects.exists()


def of_bots(bots):
    steep = conditions(
        structure=[Level(100, 200, 0, 1)], starts_at=clock.now() + timedelta(seconds=1), stack=500
    )
    with changing(terms.create(steep).pk) as event:
        entries.add_bots(event, bots)
    return event.tournament


def ends_well(tournament):
    eventually(lambda: tournament.refresh_from_db() or tournament.is_over, 200)
    assert list(faults_at_the_end(tournament)) == []


@pytest.mark.postgresql
def test_two_celery_workers_run_an_event(redis_url, site):
    site.environment |= {"REDIS_URL": redis_url, "FIFTHSTREET_PACE": "0.01"}
    for name in ("one", "two"):
        site.start("-m", "celery", "-A", "config", "worker", "-n", name)
    site.start("-m", "celery", "-A", "config", "beat")
    site.start("-m", "daphne", "-v", 0, "-p", port := free_port(), "config.asgi:application", port=port)
    ends_well(of_bots(12))


def test_an_event_goes_on_after_kill_9(site):
    site.serve(FIFTHSTREET_PACE=0.03)
    tournament = of_bots(7)
    eventually(lambda: StoredHand.objects.count() >= 2)
    site.stop()
    assert not Tournament.objects.get(pk=tournament.pk).is_over
    site.serve(FIFTHSTREET_PACE=0.01)
    ends_well(tournament)


@pytest.mark.exhaustive
def test_the_rehearsals_checks_report_planted_faults(db, time):
    tournament = of_bots(6)
    time.move_to(tournament.starts_at)
    with changing(tournament.pk):
        pass
    first, second = (row.table_id for row in tournament.tables.all())
    assert list(faults_before_deal(tournament, first)) == []
    Seat.objects.filter(table=first).update(bot_name="Twin")
    Seat.objects.filter(table=second, position__gt=0).update(left_at=time.now)
    faults = " ".join(faults_before_deal(tournament, first))
    for fault in ("2,000 chips are in play", "Twin holds 3 seats", "deals to 3 players while another has 1"):
        assert fault in faults
