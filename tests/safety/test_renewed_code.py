"""A host removes Cy and renews the code. Nothing that Cy can reach holds the new one."""

import re
from html import unescape
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from django.test import Client
from websockets.exceptions import ConnectionClosed

from accounts.plumbing import rate_limits
from accounts.plumbing.ip_addresses import hash_of_ip
from tables import codes
from tables.chat import sending
from tables.history import tasks
from tables.invites import inviting
from tables.models import Seat
from tables.play import seat_actions
from tables.play.host_controls import Host
from tests.safety.permissions import PAGES
from tests.support.friends import befriend, post
from tests.support.programs import eventually
from tests.support.vocabulary import Felt, client_of, known
from tests.support.wire import Wire
from tests.tables.history.playing import close, fold_a_hand, share

LINK = re.compile(r'\b(?:href|action|hx-get|data-history)="(/[^"#]*)')
THE_SAME_FOR_ALL = ("/static/", "/help/", "/admin/", "/open/", "/tournaments/new/", "/leaderboards/?")
FRAGMENTS = {"/": "listing", "/account/friends/": "circle", "/tournaments/": "live"}
HOME = "93.184.216.34"


def holds(text, code):
    return code in text or codes.spaced(code) in text


def crawl(client, *, code, table_id, more=()):
    """Each answer with its headers, by path: for the permission table's routes, and wherever they lead."""
    places = {"{table}": code, "{shut}": code, "{table_id}": table_id, "{shut_id}": table_id}
    waiting = [f"/join/?code={code}", *more]
    for row in PAGES:
        path = re.sub("{.*?}", lambda name: str(places.get(name[0], name[0])), row.target)
        waiting += [path] * (row.verb == "GET" and "{" not in path)
    answers = {}
    while waiting:
        if (path := waiting.pop()) in answers or path.startswith(THE_SAME_FOR_ALL):
            continue
        responses = [client.get(path)]
        if path in FRAGMENTS or "/results/" in path:
            responses += [
                client.get(path, headers={"HX-Request": "true", "HX-Target": FRAGMENTS.get(path, "")})
            ]
        answers[path] = "".join(f"{each.headers}{each.getvalue().decode()}" for each in responses)
        waiting += map(unescape, LINK.findall(answers[path]))
        waiting += filter(None, [responses[0].get("Location")])
    return answers


@pytest.fixture
def table(felt):
    """One hand has been played."""
    table = felt("Cy", "Ada", "Ben")
    Host(**table.by("Cy")).hand_over(table.seat("Ada").pk)
    table.first_hand = fold_a_hand(table)
    table.old_code = table.table.code
    return table


def shut_out(table):
    host = Host(**table.by("Ada"))
    host.remove(table.seat("Cy").pk)
    host.renew_code()


@pytest.mark.parametrize("moment", ["between hands", "in the hand", "after the hand"])
@pytest.mark.exhaustive(but=["in the hand"])
def test_no_page_fragment_or_download_of_a_removed_player_holds_the_new_code(table, moment):
    cy = client_of(known("Cy"))
    befriend(known("Cy"), known("Ben"), known("Di"))
    inviting.invite(user=known("Cy"), friend=known("Di"), code=table.old_code)
    if moment != "between hands":
        # An earlier stay puts the table among the lobby's recent results.
        seat_actions.leave(**table.by("Cy"))
        seat_actions.leave(**table.by("Ben"))
        table.join("Cy")
        table.deal()
        table.join("Ben")
        # As after two timeouts, which in a first hand would also bring the notice of a waiting seat.
        Seat.objects.filter(pk=table.seat("Cy").pk).update(state=Seat.State.SITTING_OUT)
    shut_out(table)
    if moment == "after the hand":
        table.fold_round()
    new = table.table.code
    sending.say(table=table.table, user=known("Ada"), text=f"The code is now {new}")
    post(known("Ben"), f"/friends/{known('Cy').pk}/invite/", code=new)
    tasks.count()

    where = {"code": table.old_code, "table_id": table.id}
    answers = crawl(cy, **where, more=[share(cy, table.first_hand)])
    for path in ("", "chat/say/", "leave/"):
        sent = cy.post(f"/t/{table.old_code}/{path}", {"text": "Hello"}, follow=True)
        answers[f"POST {path}"] = f"{sent.redirect_chain}{sent.text}"
    answers["a friend's notices"] = client_of(known("Di")).get("/notices/").text
    assert [path for path, text in answers.items() if holds(text, new)] == []
    assert {"/account/data.json", f"/hands/{table.first_hand.pk}/export.phh"} < set(answers)
    assert "Ben,no," in answers[f"/t/{table.old_code}/results.csv"]


def test_the_crawl_finds_the_new_code_for_a_player_who_stays(table):
    shut_out(table)
    answers = crawl(client_of(known("Ben")), code=table.old_code, table_id=table.id)
    assert {"/", f"/t/{table.old_code}/"} < {
        path for path in answers if holds(answers[path], table.table.code)
    }


@pytest.mark.once
def test_a_removed_player_plays_the_hand_out_on_the_old_socket_and_is_then_sent_away(site):
    site.serve()
    table = Felt.opened("Ada", "Cy", turn_seconds=300)
    old = table.table
    wires = {name: Wire(site.url, old, known(name)) for name in ("Ada", "Cy")}
    eventually(lambda: table.to_act)
    wires["Ada"].send("host", step=f"remove {table.seat('Cy').pk}")
    wires["Ada"].send("host", step="renew_code")
    eventually(lambda: table.table.code != old.code)
    new, first = table.table, wires["Cy"]
    wires = {"Ada": Wire(site.url, new, known("Ada")), "Cy": Wire(site.url, old, known("Cy"))}

    ada = {"Cookie": f"{wires['Ada'].cookie['Cookie']}; csrftoken={'a' * 32}", "X-CSRFToken": "a" * 32}
    said = Request(f"{site.url}/t/{new.code}/chat/say/", f"text=It+is+{new.code}".encode(), ada)
    build_opener(ProxyHandler({})).open(said, timeout=30).close()
    wires["Ada"].sees(f"It is {new.code}")
    if table.to_act == "Ada":
        wires["Ada"].send("raise", amount=40, decision=eventually(lambda: wires["Ada"].decision))
    assert eventually(lambda: first.decision) == eventually(lambda: wires["Cy"].decision)
    first.send("fold", decision=first.decision)

    eventually(lambda: not table.seat("Cy"))
    for wire in (first, wires["Cy"], late := Wire(site.url, old, known("Cy"))):
        with pytest.raises(ConnectionClosed, match="4000"):
            wire.sees("what never comes")
        assert not holds("".join(wire.received), new.code)
    assert late.received == []


def test_a_removed_player_finishes_the_hand_on_the_old_page(table):
    table.deal()
    shut_out(table)
    cy, old = client_of(known("Cy")), f"/t/{table.old_code}/"
    (way_back,) = re.findall(rf'id="table-{table.id}" href="(.*?)"', cy.get("/").text)
    page = cy.get(way_back, follow=True)
    assert page.request["PATH_INFO"] == old and f'data-socket="/ws{old}"' in page.text
    assert "removed you" in cy.get(f"{old}chat/").text
    assert cy.post(f"{old}leave/").status_code == 302 and (
        table.seat("Cy") is None or table.seat("Cy").is_leaving
    )


def test_old_links_serve_those_who_played_and_admit_nobody(table):
    shut_out(table)
    fold_a_hand(table)
    tasks.count()
    cy, old = client_of(known("Cy")), f"/t/{table.old_code}/"
    assert "Ben" in cy.get(f"{old}results/").text
    assert cy.get(f"{old}previous/").url == f"/hands/{table.first_hand.pk}/"
    page = cy.get(old)
    assert page.status_code == 404 and "has a new code" in page.text
    assert f'href="/tables/{table.id}/results/"' in page.text
    assert cy.post(old).status_code == cy.get(f"{old}chat/").status_code == 404
    for stranger in (Client(), client_of(known("Eve"))):
        for path in (old, f"{old}results/", f"{old}results.csv", f"{old}previous/", f"/tables/{table.id}/"):
            answer = stranger.get(path)
            assert answer.status_code == 404 and table.table.title not in answer.text
        assert stranger.post(old, {"name": "Newt"}).status_code == 404
    assert set(table.stacks) == {"Ada", "Ben"} and table.table.queue == []


def test_the_results_lead_back_to_the_table_only_while_the_code_is_the_one_that_they_had(table):
    seat_actions.leave(**table.by("Ben"))
    ben, results = client_of(known("Ben")), f"/tables/{table.id}/results/"
    assert f'href="{results}"' in ben.get("/").text and "Go to the table" in ben.get(results).text
    assert ben.get(f"/tables/{table.id}/").url == f"/t/{table.old_code}/"
    Host(**table.by("Ada")).renew_code()
    assert "Go to the table" not in ben.get(results).text
    assert ben.get(f"/tables/{table.id}/").url == results
    assert "Go to the table" in ben.get(f"/t/{table.table.code}/results/").text
    close(table)
    assert "everybody has been paid out" in ben.get(results).text


def test_a_results_file_is_no_invitation(table):
    file = Client().get(f"/t/{table.old_code}/results.csv")
    assert file["Content-Disposition"] == f'attachment; filename="results-table-{table.id}.csv"'


def test_a_removed_player_does_not_inherit_the_table(table):
    seat_actions.sit_out(**table.by("Ada"))
    table.deal()
    shut_out(table)
    seat_actions.leave(**table.by("Ada"))
    assert table.table.host.name == "Ben"


def test_only_the_host_invites_a_removed_player_back(table):
    befriend(known("Cy"), known("Ada"), known("Ben"))
    shut_out(table)
    path, cy, new = f"/friends/{known('Cy').pk}/invite/", client_of(known("Cy")), table.table.code
    assert "only the host can invite them" in post(known("Ben"), path, code=new)
    assert not holds(cy.get("/notices/").text, new)
    assert "You invited Cy" in post(known("Ada"), path, code=new)
    assert holds(cy.get("/notices/").text, new)


def test_a_removed_player_cannot_guess_the_new_code_past_the_limit(table):
    shut_out(table)
    rate_limits.GUESSES.count(hash_of_ip(HOME), rate_limits.GUESSES.limit)

    def answer(name, code):
        return client_of(known(name)).get(f"/t/{code}/results/", REMOTE_ADDR=HOME).status_code

    assert answer("Cy", table.table.code) == answer("Cy", "333333") == 429
    assert answer("Cy", table.old_code) == answer("Ben", table.table.code) == 200
