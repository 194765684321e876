"""Hands played through the real table, and the pages that tell of them."""

import re
from datetime import timedelta
from random import Random

from django.test import Client

from accounts import clock
from accounts.models import User
from engine.cards import DECK
from engine.carousel import MOST_GLIMMERS
from engine.notation import stored
from engine.view import view
from tables import catalogue
from tables.history import tasks
from tables.models import Seat, SharedHand, StoredHand
from tables.play import cashier, flow
from tables.play.change import changing
from tables.play.host_controls import Host
from tests.engine.flavours import BASEBALL, SEVEN_CARD_QUEEN
from tests.engine.knowledge import without_stand_ins
from tests.engine.random_play import any_move, offered_powers
from tests.support.vocabulary import client_of, known

GAMES = {
    **{key: key for key in catalogue.STANDARD},
    "baseball": BASEBALL,
    "seven-card-queen": SEVEN_CARD_QUEEN,
}
IN_THE_QUICK_PASS = [
    "holdem",
    "naiko",
    "follow-the-queen",
    "big-o",
    "razz",
    "2-7-single-draw",
    "seven-card-queen",
]


def regulars(*names):
    """Accounts that are old enough for wins over them to count on the leaderboards."""
    people = User.objects.filter(pk__in=[known(name).pk for name in names])
    people.update(joined_at=clock.now() - timedelta(days=365))
    return names


def play_at_random(felt, hands, seed=0):
    """Any legal moves, with Glimmers to spare. Whoever runs out rebuys."""
    generator = Random(seed)
    for _ in range(hands):
        Seat.objects.filter(table=felt.id).update(glimmers=MOST_GLIMMERS)
        felt.deal()
        while current := felt.live.under_way:
            if (seat := current.hand.to_act) is None:
                felt.fire()
            else:
                seen = view(current.hand, seat)
                with changing(felt.id) as live:
                    flow.play(live, generator.choice([*offered_powers(seen), any_move(seen, generator)]))
        with changing(felt.id) as live:
            for seat in live.seats:
                if not seat.stack:
                    cashier.sell_chips(live, seat, live.table.buy_in)


def fold_a_hand(felt, **deal):
    felt.deal(**deal)
    felt.fold_round()
    return last_hand()


def close(felt):
    Host(table_id=felt.id, user_id=felt.table.host_id).close()
    while felt.table.status != "closed":
        felt.fire()


def last_hand():
    return StoredHand.objects.latest("pk")


def finished(row):
    return stored.load(row.record).replay()


def browser_of(name):
    """A test client; with no name, a visitor's."""
    return client_of(known(name)) if name else Client()


def text_at(client, path, **query):
    """Once the hands are counted."""
    tasks.count()
    response = client.get(path, query, follow=True)
    assert response.status_code == 200, path
    return response.getvalue().decode()


def share(client, row, names="shown"):
    """The link's path."""
    assert client.post(f"/hands/{row.pk}/share/", {"names": names}).status_code == 302
    link = {
        "player__hand": row,
        "player__user": client.session["_auth_user_id"],
        "hides_names": names != "shown",
    }
    return SharedHand.objects.get(**link).get_absolute_url()


def listed_ids(html):
    return [int(pk) for pk in re.findall(r'<li><a href="/hands/(\d+)/"', html)]


def words_of(html):
    return " ".join(re.sub("<[^>]*>", " ", html).split())


def cards_in_page(html):
    """However they are spelt. What a wild card stands for is no card of the deck."""
    html = without_stand_ins(html)
    words = set(re.findall(r"\w+", html))
    return {
        card
        for card in DECK
        if card.name in html
        or card.index_mark + card.sign in html
        or (str(card) in words and str(card) != "As")
    }
