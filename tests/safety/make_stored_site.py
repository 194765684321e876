"""Stores a small site of this version as SQL: `python -m tests.safety.make_stored_site [FILE]`.

The file stands for the sites that people already run, so never replace it: add stored_site_2.sql.gz beside it.
"""

import gzip
import os
import sys
from pathlib import Path

import django
from django.core.management import call_command

FILE = Path(__file__).with_name("stored_site.sql.gz")
PASSWORD = "a quiet river"


def fill(time):
    from accounts.models import User
    from engine.bots.styles import Style
    from tables import catalogue
    from tables.chat import sending
    from tables.history import tasks
    from tables.models import Flavour
    from tests.support.friends import befriend
    from tests.support.vocabulary import Felt, person
    from tests.tournaments.event import Event

    time.move_to(time.now)
    User.objects.create_superuser("Root", PASSWORD)
    ada, ben = person("Ada", password=PASSWORD), person("Ben", is_guest=True)
    befriend(ada, ben)
    flavour = Flavour.objects.create(name="Kitchen Baseball", definition=Flavour.objects.first().definition)
    event = Event.scheduled(time=time, players=5, stack=200).start()
    felt = event.felts[0]
    event.showdown(*felt.dealt_in[:2])
    for game in (*catalogue.STANDARD, flavour.key):
        felt = Felt.opened("Ada", "Ben", game=game, buy_in=400, bots=[next(iter(Style))], time=time)
        sending.say(table=felt.table, user=ada if len(game) % 2 else ben, text="Good luck")
        felt.fire()
        felt.call_down()
        felt.fire()
        felt.fire()
        assert felt.live.under_way, "That deal ended at once. Run this again."
    tasks.count()


def main(file):
    os.environ.update(DJANGO_SETTINGS_MODULE="tests.settings", TEST_DATABASE="sqlite")
    django.setup()
    from django.conf import settings
    from django.db import connection

    from accounts import clock
    from config.checks.audit import audit
    from tests.support.vocabulary import Time

    settings.QUEUES_WAKE_UPS = False
    call_command("migrate", verbosity=0)
    time = Time()
    with clock.replaced_by(lambda: time.now):
        fill(time)
        assert audit() == []
    with gzip.GzipFile(file, "xb", mtime=0) as packed:
        packed.write("\n".join(connection.connection.iterdump()).encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else FILE)
