"""Something on every page of the admin."""

import secrets
from unittest.mock import patch

from accounts.models import User
from config.staff import audits
from engine.proof.hashes import digest
from engine.tournament.levels import dump_structure
from tables.chat import reports, sending
from tables.models import Table
from tables.play import seat_actions, seed_offers, shuffling, staff_controls
from tables.play.change import changing
from tests.clubs.club import club_of, finished_night
from tests.support.own_games import own_game
from tests.support.vocabulary import Felt, known
from tests.tournaments.event import STEADY, Event, director
from tournaments.models import SavedStructure, StandingEvent
from tournaments.running import directing


def add_a_round(time, desk, number, players=3):
    """Gives its last cash table, which has a hand under way."""
    director()
    names = [f"Player {number}.{each}" for each in range(players)]
    for name in names:
        User.objects.filter(pk=known(name).pk).update(ip_hash=f"home {number}")
        own_game(name)
    club = club_of(*names, name=f"Club {number}")
    for _ in names:
        finished_night(club, *names)
    SavedStructure.objects.create(name=f"Steady {number}", levels=dump_structure(STEADY))
    StandingEvent.objects.create(name=f"Six {number}")
    event = Event.scheduled(time=time, table_size=2)
    for name in names:
        event.register(name)
    event.start().direct(directing.add_time, minutes=1)
    for _ in range(3):
        table = Felt.opened(*names, time=time)
        table.fire()
        table.call_down()
        line = sending.say(table=table.table, user=known(names[-1]), text="Donkey")
        reports.report(user=known(names[0]), message=line, reason="abuse")
        seat_actions.leave(**table.by(names[0]))
    staff_controls.pause(table_id=table.id)
    Table.objects.filter(pk=Felt.opened(names[0], time=time).id).update(status="faulty", fault="Traceback")
    desk.take(known(names[-1]), "grant", amount=5)
    audits.record([f"Fault {each}" for each in range(players)])
    table = Felt.opened(*names, time=time)
    table.fire()
    for name in names:
        seed = secrets.token_hex(16)
        seed_offers.store(
            [seed_offers.Offer(**table.by(name), hand=2, seed_hash=digest(seed), revealed=seed)]
        )
    table.check_or_call()
    # As at a practice or tournament table, whose next deck is sealed during a hand.
    with patch.object(shuffling, "_is_next_game_fixed", return_value=True), changing(table.id):
        pass
    time.move_to(time.now)
    time.jump(7200)
    return table
