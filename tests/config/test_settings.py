import asyncio
import os
import re
import runpy
import ssl
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import ANY

import pytest
from channels_redis.pubsub import RedisPubSubChannelLayer

from tests.support.site import ROOT, procfile, run_python


@pytest.fixture
def settings_with(monkeypatch):
    def read(**environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        return runpy.run_path(ROOT / "config/settings.py")

    return read


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("FIFTHSTREET_STARTING_CREDIT", "500", "Did you mean FIFTHSTREET_STARTING_CREDITS?"),
        ("FIFTHSTREET_STARTING_CREDITS", "many", "a whole number"),
        ("FIFTHSTREET_STARTING_CREDITS", "10.000", "a whole number"),
        ("FIFTHSTREET_PACE", "0,5", "a point for a fraction"),
        ("FIFTHSTREET_RECONNECT_SECONDS", "999999999999", "from 1 to 86,400"),
        ("FIFTHSTREET_DATABASE_CONNECTIONS", "1", "from 2 to 1,000"),
        ("FIFTHSTREET_URL", "https://example.org/poker", "no path"),
        ("FIFTHSTREET_URL", "https://pökér.example", "xn--"),
        ("FIFTHSTREET_URL", "example.org:8000", "must start with http://"),
        ("FIFTHSTREET_METRICS", "yes", "must be a port"),
        ("REDIS_URL", "redis://localhost:port", "cannot be read"),
        ("REDIS_URL", "redis://localhost/poker", "a database's number"),
        ("DATABASE_URL", "mysql://localhost/poker", "must start with postgres://"),
        ("DATABASE_URL", "postgresql://localhost/", "the database's name"),
        ("EMAIL_URL", "smtp://mail.example", "needs FIFTHSTREET_URL"),
    ],
)
def test_a_wrong_setting_stops_the_start_by_name(settings_with, name, value, cause):
    with pytest.raises(SystemExit, match=f"{name}.*{re.escape(cause)}"):
        settings_with(**{name: value})


@pytest.mark.parametrize(
    ("name", "value", "setting", "wanted"),
    [
        ("FIFTHSTREET_STARTING_CREDITS", " 25,000 ", "TOP_UP_CREDITS", 25_000),
        ("FIFTHSTREET_PACE", ".5", "PACE", 0.5),
        ("FIFTHSTREET_URL", "HTTPS://Poker.example:443/", "SITE_URL", "https://poker.example"),
        ("FIFTHSTREET_URL", "http://[fd00::1]:8000", "ALLOWED_HOSTS", ["[fd00::1]", ANY, ANY, ANY]),
        ("REDIS_URL", "rediss://localhost/0", "CELERY_BROKER_USE_SSL", {"ssl_cert_reqs": ssl.CERT_REQUIRED}),
    ],
)
def test_a_setting_is_read_as_it_was_meant(settings_with, name, value, setting, wanted):
    assert settings_with(**{name: value})[setting] == wanted


def test_two_sites_on_one_redis_do_not_hear_each_other(settings_with, redis_url):
    async def first_heard():
        ours, theirs = (
            RedisPubSubChannelLayer(**settings_with(REDIS_URL=url)["CHANNEL_LAYERS"]["default"]["CONFIG"])
            for url in (redis_url, redis_url.removesuffix("0") + "1")
        )
        await ours.group_add("table.1", channel := await ours.new_channel())
        await theirs.group_send("table.1", {"from": "them"})
        await ours.group_send("table.1", {"from": "us"})
        message = await ours.receive(channel)
        await ours.flush(), await theirs.flush()
        return message

    # Playwright may have a loop running in this thread.
    with ThreadPoolExecutor() as pool:
        assert pool.submit(asyncio.run, first_heard()).result() == {"from": "us"}


@pytest.mark.parametrize("line", ["web", "worker"])
@pytest.mark.parametrize(("pace", "cause"), [("1", "REDIS_URL must be set"), ("slow", "FIFTHSTREET_PACE")])
def test_a_separate_process_says_why_it_cannot_start(line, pace, cause):
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "config.settings", "FIFTHSTREET_PACE": pace}
    done = run_python(*procfile(line), environment=environment)
    assert done.returncode == 1 and cause in done.stderr and "Traceback" not in done.stderr
