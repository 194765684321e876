"""The limits of docs/limits.md that need no server. tests/processes/test_limits.py has the rest."""

from dataclasses import replace
from unittest.mock import AsyncMock, Mock

import pytest
from django.core import mail
from django.test import Client
from redis import RedisError

from accounts.models import User
from accounts.plumbing import rate_limits, redis
from accounts.plumbing.ip_addresses import hash_of_ip
from accounts.plumbing.rate_limits import RateLimited
from accounts.refusal import Refused
from accounts.sockets import message_rate
from config.guards.proxies import RealClient
from tables import codes
from tables.models import Table
from tables.play import moves, opening
from tests.support.racing import race
from tests.support.vocabulary import Felt, client_of, known, person
from tests.tournaments.event import Event, conditions
from tournaments.models import Tournament
from tournaments.running import scheduling

HOME, ELSEWHERE = "93.184.216.34", "93.184.216.35"
PASSWORD = "a quiet river"


def at(address, user=None):
    client = client_of(user) if user else Client()
    client.defaults["REMOTE_ADDR"] = address
    return client


def use_all_but_one(rate_limit):
    rate_limit.count(hash_of_ip(HOME), rate_limit.limit - 1)


@pytest.mark.once
def test_twenty_clumsy_friends_behind_one_address_all_get_in(felt):
    code = felt("Ada").table.code
    for number in range(20):
        friend, who = at(HOME), {"name": f"Friend {number}", "username": f"Friend {number}"}
        for _ in range(2):
            assert friend.get("/join/", {"code": codes.new_code()}).status_code == 404
        assert friend.get("/join/", {"code": code}).status_code == 302
        assert friend.post("/account/sign-up/", who | {"password": PASSWORD}).status_code == 302
        assert friend.post("/account/log-in/", who | {"password": "a quiet rover"}).status_code == 200
        assert friend.post("/account/log-in/", who | {"password": PASSWORD}).status_code == 302


@pytest.mark.once
@pytest.mark.parametrize(
    ("rate_limit", "path", "fields"),
    [
        (rate_limits.NEWCOMERS, "/practice/", {}),
        (rate_limits.NEWCOMERS, "/account/sign-up/", {"password": PASSWORD}),
        (rate_limits.OPENINGS, "/practice/", {}),
        (rate_limits.LOG_INS, "/account/log-in/", {"username": "Ada", "password": PASSWORD}),
        (rate_limits.RESETS, "/account/reset/", {"email": "ada@example.org"}),
    ],
)
def test_an_address_past_its_rate_limit_is_told_how_long_to_wait(db, time, rate_limit, path, fields):
    person("Ada", password=PASSWORD)
    use_all_but_one(rate_limit)
    assert at(HOME).post(path, fields | {"name": "Ben"}).status_code == 302
    time.jump(60)
    users, refused = User.objects.count(), at(HOME).post(path, fields | {"name": "Cy"})
    assert f"{rate_limit.message} Try again in {rate_limit.minutes - 1} minutes." in refused.text
    assert User.objects.count() == users and not refused.wsgi_request.user.is_authenticated
    assert at(ELSEWHERE).post(path, fields | {"name": "Cy"}).status_code == 302
    time.jump(60 * (rate_limit.minutes - 1))
    assert at(HOME).post(path, fields | {"name": "Dot"}).status_code == 302


@pytest.mark.once
def test_nobodys_mailbox_can_be_filled_with_reset_links(db, time):
    person("Ada", password=PASSWORD, email="ada@example.org")
    for number in range(8):
        at(f"93.184.216.{number}").post("/account/reset/", {"email": " " * number + "ADA@example.org"})
    assert len(mail.outbox) == 5


def test_a_guesser_is_stopped_on_every_route_and_those_who_belong_are_not(felt):
    private, public = felt("Ada").table.code, felt("Ben", is_private=False).table.code
    guesser, ben = at(HOME, known("Eve")), known("Ben").pk
    ways = [
        lambda code: guesser.get("/join/", {"code": codes.spaced(code).lower()}),
        lambda code: guesser.get(f"/t/{code}/"),
        lambda code: guesser.get(f"/t/{code}/results.csv"),
        lambda code: guesser.get(f"/tournaments/{code}/clock/"),
        lambda code: guesser.get(f"/friends/invites/{code}/"),
        lambda code: guesser.post(f"/friends/{ben}/invite/", {"typed": code}),
    ]
    rate_limits.GUESSES.count(hash_of_ip(HOME), rate_limits.GUESSES.limit - len(ways))
    for number, guess in enumerate(ways):
        assert "Retry-After" not in guess(private)
        guess(f"22222{number + 2}")
        # The same wrong code again costs nothing.
        guess("222222")
    for guess in ways:
        assert guess(private)["Retry-After"] == guess("333333")["Retry-After"] == "600"
    assert guesser.get(f"/t/{public}/").status_code == 200
    assert at(HOME, known("Ada")).get(f"/t/{private}/").status_code == 200
    assert at(ELSEWHERE).get(f"/t/{private}/").status_code == 200


def test_a_proxy_that_hides_addresses_gets_a_crowds_rate_limit(time):
    one = replace(rate_limits.NEWCOMERS, limit=1)
    for _ in range(rate_limits.HIDDEN_ADDRESS_FACTOR):
        one.hit(hash_of_ip("127.0.0.1"))
    with pytest.raises(RateLimited):
        one.hit(hash_of_ip("127.0.0.1"))


def test_processes_share_a_rate_limit_through_redis_and_each_keeps_it_without(
    time, settings, redis_url, monkeypatch
):
    monkeypatch.setattr(redis, "_resting_until", 0.0)
    one = replace(rate_limits.NEWCOMERS, limit=1)
    settings.REDIS_URL = redis_url
    one.hit("home")
    rate_limits.local_counts.clear()
    with pytest.raises(RateLimited):
        one.hit("home")
    monkeypatch.setattr(redis, "_client", Mock(side_effect=RedisError))
    one.hit("home")
    with pytest.raises(RateLimited):
        one.hit("home")


@pytest.mark.parametrize(
    ("site_url", "peer", "forwarded", "client"),
    [
        ("", ["127.0.0.1", 5], HOME, HOME),
        ("", ["127.0.0.1", 5], f"{ELSEWHERE}, {HOME}:443, 10.0.0.2", HOME),
        ("", ["127.0.0.1", 5], "[2606:2800::1]:443", "2606:2800::1"),
        ("", ["127.0.0.1", 5], "192.168.1.7", "192.168.1.7"),
        ("", [ELSEWHERE, 0], f"{ELSEWHERE}, {HOME}", HOME),
        ("", ["nonsense", 0], "nonsense", "127.0.0.1"),
        ("", ["192.168.1.7", 5], HOME, "192.168.1.7"),
        ("https://poker.example.org", ["10.0.0.2", 5], HOME, HOME),
        ("https://poker.example.org", [HOME, 5], ELSEWHERE, HOME),
    ],
)
def test_only_a_proxy_is_believed_and_only_about_its_own_peer(settings, site_url, peer, forwarded, client):
    settings.SITE_URL, application = site_url, AsyncMock()
    scope = {"client": peer, "headers": [(b"x-forwarded-for", forwarded.encode())]}
    with pytest.raises(StopIteration):
        RealClient(application)(scope, None, None).send(None)
    assert application.call_args.args[0]["client"][0] == client


def test_a_socket_may_send_a_burst_and_then_keep_a_pace(monkeypatch):
    monkeypatch.setattr(message_rate, "monotonic", now := Mock(return_value=0.0))
    socket = message_rate.TokenBucket()
    assert all(socket.take() for _ in range(message_rate.MAX_BURST))
    for second in range(1, 10):
        now.return_value = second
        assert all(socket.take() for _ in range(message_rate.MAX_PER_SECOND))
    assert not socket.take()


def test_tables_and_tournaments_opened_together_do_not_pass_the_limit(committed_db, time, monkeypatch):
    monkeypatch.setattr(opening, "MAX_HOSTED", 2)
    monkeypatch.setattr(scheduling, "MAX_WAITING", 2)
    ada = known("Ada")
    Event.scheduled(time=time, by=ada, is_private=True, players=2).start()
    race(*[lambda: Felt.opened("Ada", buy_in=100)] * 4)
    race(*[lambda: scheduling.schedule(by=ada, conditions=conditions(is_private=True))] * 4)
    assert Table.objects.filter(host=ada).count() == Tournament.objects.filter(creator=ada).count() == 2
    with pytest.raises(Refused, match="host of 2 open tables"):
        Felt.opened("Ada", buy_in=100)


@pytest.mark.once
def test_a_war_of_smallest_raises_is_slowed_and_stays_legal(felt, monkeypatch):
    monkeypatch.setattr(moves, "MAX_QUICK_ACTIONS", 12)
    table = felt("Ada", "Ben", min_bet=2, buy_in=10_000)
    table.deal()

    def raise_the_least():
        table.act(table.to_act, "raise", table.view(table.to_act).legal.raise_to[0])

    while len(table.live.current.record.actions) < 12:
        raise_the_least()
    with pytest.raises(Refused, match="Wait 1 s, and raise again"):
        raise_the_least()
    table.time.passes(1)
    raise_the_least()
    table.act(table.to_act, "call")
