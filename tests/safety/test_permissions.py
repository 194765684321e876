"""The table in permissions.py, tried on the site."""

import ast
import inspect
import json
import re
from contextlib import suppress

import pytest
from django.urls import URLResolver, get_resolver, resolve

from accounts.refusal import Refused
from accounts.views.friends import VERBS
from config.guards.security import POLICY
from engine.bots.styles import Style
from engine.carousel import CAROUSELS
from engine.hand import Phase
from tables.play import moves, seat_actions, seed_offers
from tables.play.host_controls import Host
from tables.play.stakes import NOT_SHOWN
from tables.sockets import commands
from tables.urls import socket_patterns
from tests.safety.clubs.table import club_routes
from tests.safety.permissions import MESSAGES, PAGES, SOCKETS
from tests.safety.world import ROLES, SECRET, everything, undone, watched
from tournaments.forms.console import STEPS

pytestmark = pytest.mark.once

INLINE = re.compile(r"<script(?![^>]*\b(src=|type=\"application/json))|<style|<[^>]*\s(style|on[a-z]+)=\"")
RESET_LINK = "/account/reset/{reset}/"
"""Django moves the link's token into the session, to keep it out of the Referer header."""


def routes(resolver=None, namespace=""):
    for pattern in (resolver or get_resolver()).url_patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern, f"{pattern.namespace}:" if pattern.namespace else namespace)
        else:
            yield f"{namespace}{pattern.name}", pattern


def send(client, row, places, method=None):
    return getattr(client, (method or row.verb).lower())(row.path(places), row.fields(places))


def letter(row, response, changed):
    if response.status_code in (403, 404):
        return str(response.status_code)[-1]
    if re.match("/account/log-in/|/admin/login/", response.get("Location", "")):
        return "L"
    if row.verb == "POST":
        return {200: "-", 302: "-"}[response.status_code] if not changed else "y"
    # With no timers running, the health check answers 503.
    return {200: "y", 503: "y", 302: ">"}[response.status_code]


def test_every_route_is_in_the_table_and_answers_each_role_as_it_says(world):
    found = [resolve(row.path(world.places)) for row in PAGES]
    named = {match.view_name for match in found} | club_routes()
    assert {name for name, _ in routes() if not name.startswith("admin:")} - named == set()
    assert {match.kwargs.get("name") for match in found} - {None} == set(STEPS)
    assert {match.kwargs.get("verb") for match in found} - {None} == set(VERBS)

    before, faults = everything(), []
    for row in PAGES:
        answers = ""
        for role in ROLES:
            with watched(before) as watch:
                response = send(world.browser(role), row, world.places)
                changed = watch.changed
            answers += letter(row, response, changed)
            if changed and answers[-1] + row.verb != "yPOST" and row.target != RESET_LINK:
                faults.append(f"{row} by {role} changes {changed}")
            assert response["Content-Security-Policy"] == POLICY, row
            assert "html" not in response["Content-Type"] or not INLINE.search(response.text), row
        if answers != row.expected:
            faults.append(f"{row} gives {answers}, not {row.expected}")
    assert not faults, "\n".join(faults)


def test_nothing_changes_without_a_post_that_has_the_token_and_nothing_leads_off_the_site(world):
    exempt = [name for name, pattern in routes() if getattr(pattern.callback, "csrf_exempt", False)]
    # A mail program posts there, with the link's secret and no cookie.
    assert exempt == ["club_unsubscribe"]
    before = everything()
    for row in (row for row in PAGES if row.verb == "POST"):
        role = ROLES[max(0, row.expected.find("y"))]
        with watched(before) as watch:
            assert send(world.browser(role, enforce_csrf_checks=True), row, world.places).status_code == 403
            send(world.browser(role), row, world.places, "GET")
            assert not watch.changed, row
        is_account = row.target.count("/") == 3 and row.target.startswith("/account/")
        for away in ("//else.example/", "https://else.example/", "/\\else.example")[: 3 if is_account else 1]:
            with undone():
                response = world.browser(role).post(
                    row.path(world.places),
                    row.fields(world.places) | {"next": away},
                    query_params={"next": away},
                    headers={"Referer": f"https://else.example{away}"},
                )
            assert re.match(r"/(?![/\\])", response.get("Location", "/")), row


def test_every_admin_route_sends_all_but_staff_to_its_log_in(world):
    admin = next(each for each in get_resolver().url_patterns if getattr(each, "namespace", "") == "admin")
    paths = [f"/admin/{re.sub('<.*?>', '1', path)}" for path in _paths(admin) if "(" not in path]
    assert len(paths) > 40
    clients = [world.browser(role) for role in ("visitor", "director")]
    for path in set(paths) - {"/admin/login/", "/admin/logout/"}:
        for response in (clients[0].get(path), clients[1].post(path)):
            assert response["Location"].startswith("/admin/login/"), path


def _paths(resolver):
    for each in resolver.url_patterns:
        yield from (
            (f"{each.pattern}{rest}" for rest in _paths(each))
            if isinstance(each, URLResolver)
            else [str(each.pattern)]
        )


def test_what_is_private_is_in_no_list_of_an_outsider(world):
    places = world.places
    secrets = [SECRET, *(places[name] for name in ("table", "shut", "event", "running", "event_table"))]
    lists = [(row.target, row.fields(places)) for row in PAGES if row.verb == "GET" and "{" not in row.target]
    lists = [
        each for each in lists if not each[0].startswith(("/admin/", "/join/", "/help/", "/tournaments/new/"))
    ]
    lists += [("/hands/", {"table": places["shut_id"]}), ("/hands/", {"tournament": places["event_id"]})]
    lists += [("/hands/", {"before": places["hand"]}), ("/leaderboards/", {})]

    def seen_by(role):
        client = world.browser(role)
        text = "".join(client.get(*each, follow=True).getvalue().decode() for each in lists)
        for path, part in (("/", "listing"), ("/tournaments/", "live"), ("/account/friends/", "circle")):
            text += client.get(path, headers={"HX-Request": "true", "HX-Target": part}).text
        return [secret for secret in secrets if secret in text]

    # The player is a friend of the seated player.
    assert [seen_by(role) for role in ("visitor", "player", "other director")] == [[], [], []]
    assert len(seen_by("seated")) >= 4
    for page in ("", "chat/", "previous/"):
        text = world.browser("player").get(f"/t/{places['shut']}/{page}").text
        assert f"{SECRET} now" not in text and "Seated" not in text


def test_the_table_names_every_socket_and_message():
    paths = [path.format(table="K7M4QX", shut="K7M4QX")[1:] for path in SOCKETS]
    assert all(any(pattern.resolve(path) for path in paths) for pattern in socket_patterns)
    words = {
        node.value.value
        for function in (commands.run, commands._host)
        for node in ast.walk(ast.parse(inspect.getsource(function)))
        if isinstance(node, ast.MatchValue)
    }
    named = {word for row in MESSAGES for word in (row.verb, *re.findall(r"step=(\w+)", row.query))}
    assert named == (words | moves.WORDS | {"seed"}) - {"on", "off"}


_OF_THE_HOME_GAME = {
    "bring_in": "razz",
    "discard": "five-card-draw",
    **dict.fromkeys(
        "rabbit run_twice run_once choose_game straddle_on straddle_off bomb_pot".split(), "holdem"
    ),
}


def _set_a_home_game(world, word):
    felt = world.felt
    felt.host("house_rules", straddler="button", bomb_ante=20, runs_twice="on", hunts_rabbit="on")
    if word == "choose_game":
        felt.set_games("holdem", "razz", order="choice")
    else:
        felt.set_games(_OF_THE_HOME_GAME[word])
    seat_actions.accept_stakes(**felt.by("Seated"), shown=NOT_SHOWN)
    if word == "choose_game":
        felt.fire()
        return {}
    world.deal()
    if word == "discard":
        while (felt.to_act, felt.hand.phase) != ("Seated", Phase.DRAW):
            felt.check_or_call()
    elif word == "rabbit":
        felt.act("Seated", "fold")
    elif word.startswith("run_"):
        felt.act("Seated", "raise", felt.view("Seated").legal.raise_to[1])
        felt.check_or_call()
    elif word == "straddle_off":
        felt.send("Seated", "straddle_on")
    return {"decision": felt.live.current.decision}


def set_the_scene(world, word):
    """So that the message makes sense from somebody. The player is waiting for the host's approval."""
    felt = world.felt
    Host(**felt.by("Host")).require_approval(True)
    felt.join("Player")
    if word in _OF_THE_HOME_GAME:
        return _set_a_home_game(world, word)
    has_shield = word in ("shield", "pass")
    world.deal(CAROUSELS[has_shield])
    if has_shield:
        felt.act("Seated", "anchor", felt.seat("Host").position)
    elif word == "check":
        felt.act("Seated", "call")
        felt.act("Host", "check")
        felt.act("Host", "check")
    elif word in ("show", "add_chips"):
        felt.act("Seated", "fold")
    elif word == "accept_stakes":
        Host(**felt.by("Host")).change_stakes(min_bet=40, buy_in=4000, turn_seconds=30, bank_seconds=0)
    elif word == "come_back":
        seat_actions.sit_out(**felt.by("Seated"))
    return {
        "decision": felt.live.current.decision,
        "host_position": felt.seat("Host").position,
        "seat": felt.seat("Seated").pk,
        "player": world.users["player"].pk,
        "style": next(iter(Style)).value,
        "hash": "0" * 64,
    }


def test_every_message_is_taken_from_just_those_whom_the_table_names(world):
    faults = []
    for row in MESSAGES:
        with undone():
            text = json.dumps(
                {
                    "do": row.verb,
                    **row.fields(set_the_scene(world, "bomb_pot" if "bomb_pot" in row.query else row.verb)),
                }
            )
            before, answers = everything(), ""
            for role in ROLES:
                with watched(before) as watch:
                    with suppress(Refused):
                        sender = {"table_id": world.felt.id, "user_id": getattr(world.users[role], "pk", 0)}
                        if offer := commands.offer_in(text, **sender):
                            seed_offers.store([offer])
                        else:
                            commands.run(text, **sender)
                    answers += "y" if watch.changed else "-"
        if answers != row.expected:
            faults.append(f"{row} gives {answers}, not {row.expected}")
    assert not faults, "\n".join(faults)
