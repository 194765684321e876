"""docs/production.md, followed with the real programs."""

import json
import os
import re
import socket
import ssl
import subprocess
from contextlib import contextmanager
from http.cookiejar import CookieJar
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, Request, build_opener
from uuid import uuid4

import psycopg
import pytest
from django.db import connection

from tests.support import programs
from tests.support.programs import eventually, free_port, is_listening, postgresql_program, require, run
from tests.support.site import ROOT, Site, manage, procfile, run_python
from tests.support.wire import Wire

PAGE = (ROOT / "docs/production.md").read_text()


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


@contextmanager
def nginx(folder, port, web_ports):
    key, certificate = folder / "privkey.pem", folder / "fullchain.pem"
    making = (
        "req -x509 -nodes -newkey rsa:2048 -subj /CN=test -addext subjectAltName=IP:127.0.0.1,IP:::1".split()
    )
    run(require("openssl", "openssl"), *making, "-keyout", key, "-out", certificate)
    text = re.search("```nginx\n(.*?)```", PAGE, re.S)[1]
    ipv6 = "" if has_ipv6() else "# "
    for theirs, ours in {
        "/etc/letsencrypt/live/poker.example.org": folder,
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443": f"listen 127.0.0.1:{port}",
        "listen [::]:80;": f"{ipv6}listen [::1]:{free_port()};",
        "listen [::]:443": f"{ipv6}listen [::1]:{port}",
        ":8001": f":{web_ports[0]}",
        ":8002": f":{web_ports[1]}",
    }.items():
        assert theirs in text
        text = text.replace(theirs, str(ours))
    assert all(re.match(r"127\.0\.0\.1:|\[::1\]:", where) for where in re.findall("listen (.*);", text))
    scratch = " ".join(f"{kind}_temp_path {kind};" for kind in "client_body proxy fastcgi uwsgi scgi".split())
    frame = (
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch} {text} }}"
    )
    (folder / "nginx.conf").write_text(frame)
    program = require("nginx", "nginx", ["/usr/sbin"])
    server = subprocess.Popen([program, "-p", folder, "-e", "error.log", "-c", "nginx.conf"])
    try:
        eventually(lambda: is_listening(port))
        yield ssl.create_default_context(cafile=certificate)
    finally:
        programs.stop(server)


class Guest:
    def __init__(self, url, tls):
        self.url, self.tls, self.jar = url, tls, CookieJar()
        self.browser = build_opener(
            ProxyHandler({}), HTTPSHandler(context=tls), HTTPCookieProcessor(self.jar)
        )

    def get(self, path):
        try:
            return self.browser.open(self.url + path)
        except HTTPError as error:
            return error

    def post(self, path):
        token = re.search('name="csrfmiddlewaretoken" value="(.*?)"', self.get("/").read().decode())[1]
        form = urlencode({"csrfmiddlewaretoken": token, "bots": 1}).encode()
        return self.browser.open(Request(self.url + path, form, {"Origin": self.url}))

    def wire(self, code):
        cookie = "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.jar)
        wire = Wire(self.url, SimpleNamespace(code=code), cookie=cookie, ssl=self.tls)
        eventually(lambda: wire.decision)
        return wire


def own_cards(wire):
    return re.findall('<div id="own".*?</div>', wire.read())[-1]


@pytest.mark.postgresql
@pytest.mark.exhaustive
def test_a_site_moves_to_postgresql_mid_hand_plays_through_nginx_and_is_restored(tmp_path, redis_url):
    site, ports, port = Site(tmp_path), [free_port(), free_port()], free_port()
    url, site.port = f"https://127.0.0.1:{port}", ports[0]
    site.environment |= {"FIFTHSTREET_URL": url, "DATABASE_URL": "", "SECRET_KEY": ""}

    def command(*arguments):
        done = manage(*arguments, **site.environment)
        return done.stdout + done.stderr

    def start_production():
        for line in ("worker", "beat"):
            site.start(*procfile(line))
        for web in ports:
            site.start(*procfile("web", web), port=web)
        eventually(lambda: guest.get("/healthz").status == 200)

    with programs.postgresql() as database_port, nginx(tmp_path, port, ports) as tls:
        try:
            guest = Guest(url, tls)
            site.serve()
            table = guest.post("/practice/")
            assert table.headers["Strict-Transport-Security"] and all(cookie.secure for cookie in guest.jar)
            before = guest.wire(code := table.url.split("/")[-2])
            hand = (before.decision, own_cards(before))

            programs.administer(database_port, "CREATE DATABASE site", "CREATE DATABASE restored")
            server = f"postgresql://postgres@127.0.0.1:{database_port}"
            site.environment |= {"DATABASE_URL": f"{server}/site", "REDIS_URL": redis_url}
            assert "still running" in command("import_sqlite")
            site.stop()
            eventually(lambda: "the audit is clean" in command("import_sqlite"), 90)
            assert "has accounts already" in command("import_sqlite")
            assert "no issues" in command("check", "--deploy")

            start_production()
            run(
                postgresql_program("pg_dump"), "--format", "custom", "-f", tmp_path / "dump", f"{server}/site"
            )
            for database in ("site", "restored"):
                if database == "restored":
                    site.stop()
                    run(postgresql_program("pg_restore"), "--dbname", f"{server}/restored", tmp_path / "dump")
                    site.environment["DATABASE_URL"] = f"{server}/restored"
                    start_production()
                wire = guest.wire(code)
                assert (wire.decision, own_cards(wire)) == hand
                wire.send("fold", decision=wire.decision)
                wire.sees(f"Hand {int(hand[0].split('.')[0]) + 1}<")
                assert "accounted for" in command("audit")
            # The dump names the killed web processes, whose silence is a short outage until they are forgotten.
            healthy = {"database": True, "timers": True, "channel_layer": True}
            eventually(lambda: json.load(guest.get("/healthz")) == healthy)
        finally:
            site.stop()
    assert "Traceback" not in site.log.read_text()


@pytest.mark.parametrize("host", ["127.0.0.1", "[::1]"])
def test_nginx_passes_requests_on_as_soon_as_a_restarted_process_listens(tmp_path, host):
    class Web(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(204)
            self.end_headers()

    if host == "[::1]" and not has_ipv6():
        pytest.skip("This computer has no IPv6.")
    ports, port = [free_port(), free_port()], free_port()
    with nginx(tmp_path, port, ports) as tls:
        guest = Guest(f"https://{host}:{port}", tls)
        assert guest.get("/").status == 502
        with HTTPServer(("127.0.0.1", ports[0]), Web) as web:
            Thread(target=web.handle_request, daemon=True).start()
            assert guest.get("/").status == 204


@pytest.mark.postgresql
def test_a_database_not_in_utf8_is_refused_and_the_pages_createdb_makes_one_that_is(
    django_db_setup, tmp_path
):
    port, name = connection.settings_dict["PORT"], f"ascii_{uuid4().hex}"
    server = f"postgresql://postgres@127.0.0.1:{port}"
    programs.administer(port, f"CREATE DATABASE {name} ENCODING 'SQL_ASCII' TEMPLATE template0")
    environment = os.environ | {
        "DJANGO_SETTINGS_MODULE": "config.settings",
        "FIFTHSTREET_DATA": str(tmp_path),
    }
    environment |= {"DATABASE_URL": f"{server}/{name}", "REDIS_URL": f"redis://127.0.0.1:{free_port()}/0"}
    for arguments in (procfile("release"), procfile("web", free_port())):
        done = run_python(*arguments, environment=environment)
        assert done.returncode == 1 and "is in SQL_ASCII, and must be in UTF8" in done.stderr

    (options,) = set(re.findall("createdb (.*?) --owner", PAGE))
    assert f"createdb {options}`" in done.stderr
    run(
        postgresql_program("createdb"),
        "--maintenance-db",
        f"{server}/{name}",
        *options.split(),
        f"{name}_new",
    )
    with psycopg.connect(f"{server}/{name}_new") as database:
        assert database.execute("SELECT upper(%s::jsonb ->> 0)", [json.dumps(["Zoë"])]).fetchone() == ("ZOË",)


def test_the_procfile_listens_on_loopback_unless_told_and_does_not_believe_every_peer():
    assert "--bind 127.0.0.1 --port 8001" in " ".join(procfile("web", 8001))
    assert "--bind ::1 --port 8001" in " ".join(procfile("web", 8001, FIFTHSTREET_BIND="::1"))
    assert "--proxy-headers" not in procfile("web")


def test_the_page_starts_daphne_as_the_procfile_does():
    assert " ".join(procfile("web", "%i")[1:]) in PAGE
