"""Which addresses a webhook may have, and staff's list of hosts. Nothing here is ever sent."""

import pytest

from accounts import site
from accounts.refusal import Refused
from tests.staff.desk import Desk
from tournaments.clubs.news.webhooks.addresses import read

pytestmark = [pytest.mark.django_db, pytest.mark.once]

PATH = "/api/webhooks/123/Abc-def_123"
STORED = "/api/v10/webhooks/123/Abc-def_123?wait=true"


def test_an_address_is_read_as_people_paste_it():
    for pasted in (
        f"https://discord.com{PATH}",
        f" <HTTPS://Discord.COM:443{PATH}/>\r\n",
        f"\u200bdiscord.com{PATH}?wait=false#top",
        f"https://discordapp.com{PATH}",
        f"https://canary.discord.com{PATH.replace('api', 'api/v9')}",
    ):
        assert read(pasted) == ("discord", "discord.com", STORED), pasted
    assert read(f"https://discord.com{PATH}?thread_id=77&x=y").secret_path == f"{STORED}&thread_id=77"
    slack = "/services/T01/B02/abcdefgh"
    assert read(f"https://hooks.slack.com{slack}") == ("slack", "hooks.slack.com", slack)


def test_any_other_scheme_host_or_path_is_refused_without_being_quoted():
    hosts = """discord.com.example.org evildiscord.com x.discord.com discord.com. discord.com:8443 slack.com
        discord.com@example.org me@discord.com example.org\\@discord.com example.org#@discord.com
        example.org?discord.com disсord.com discord%2ecom localhost 127.0.0.1 [::1]""".split()
    paths = [
        "",
        "/channels/1/2",
        "/api/webhooks/123",
        f"{PATH}/../../x",
        f"{PATH}/github",
        f"/{PATH}",
        PATH + " x",
    ]
    for pasted in (
        *(f"https://{host}{PATH}" for host in hosts),
        *(f"{scheme}discord.com{PATH}" for scheme in ("http://", "ftp://", "//", "https:/")),
        *(f"https://discord.com{path}" for path in paths),
        "",
    ):
        with pytest.raises(Refused) as refusal:
            read(pasted)
        assert "Abc-def" not in str(refusal.value)


def test_staff_list_the_hosts():
    desk = Desk()
    assert site.webhook_hosts() == ["discord.com", "hooks.slack.com"]
    desk.set(webhook_hosts="https://Chat.example.org/, chat.example.org:443\r\nlocalhost:08443")
    assert site.webhook_hosts() == ["chat.example.org", "localhost:8443"]
    assert read(f"https://localhost:8443{PATH}").host == "localhost:8443"
    for host in ("discord.com", "discordapp.com", "localhost"):
        with pytest.raises(Refused, match="posts only to chat"):
            read(f"https://{host}{PATH}")
    for typed in ("*.example.org", "http://example.org", "example.org/path", "example.org:70000", "a@b"):
        with pytest.raises(AssertionError, match="is not a host"):
            desk.set(webhook_hosts=typed)
    desk.set(webhook_hosts="")
    with pytest.raises(Refused, match="allow no webhooks"):
        read(f"https://discord.com{PATH}")
