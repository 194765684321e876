"""Every tournament page and dialog, with long names and large numbers: accessible, and no wider than a phone."""

from datetime import timedelta

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from accounts import clock
from engine.tournament.levels import Break, Level
from tests.browser.folds import unfold
from tests.browser.layout import SIZES
from tests.tournaments.event import Event, conditions, director, user
from tournaments.forms.console import STEPS
from tournaments.models import StandingEvent
from tournaments.running import directing, registration, scheduling

pytestmark = pytest.mark.once

PHONES = [SIZES[name] for name in ("small-phone", "phone", "phone-sideways")]
LONG_NAME = "W" * 20
LARGE = {
    "name": "The" + "Championship" * 3 + " of the whole club",
    "guarantee": 100_000_000,
    "stack": 100_000_000,
    "structure": (Level(250_000, 500_000, 50_000, 90), Break(5), Level(500_000, 1_000_000, 100_000, 90)),
    "table_size": 9,
    "most_players": 10_000,
    "late_levels": 1,
    "re_entries": 1,
}
_TOO_WIDE = """(within) => [...document.querySelectorAll(`${within}, ${within} .scroller`)]
  .filter((each) => each.scrollWidth > each.clientWidth || each.getBoundingClientRect().right > innerWidth)
  .map((each) => each.id || each.localName)"""


def faults(page, within="html"):
    found = []
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{name} scrolls sideways at {width}" for name in page.evaluate(_TOO_WIDE, within)]
    violations = Axe().run(page, within, {"resultTypes": ["violations"]}).response["violations"]
    for it in violations:
        if it["impact"] in ("serious", "critical"):
            found.append(f"{it['id']}: {[node['target'] for node in it['nodes']]}")
    return [f"{page.url} {within}: {fault}" for fault in found]


def faults_of(page, *paths):
    found = []
    for path in paths:
        assert page.goto(path).ok
        found += faults(page)
    return found


def large_event(*, bots, **changes):
    event = Event(scheduling.schedule(by=director(), conditions=conditions(**LARGE | changes)), None)
    event.register(LONG_NAME)
    return event.add_bots(bots)


@pytest.mark.exhaustive
def test_the_players_pages(site, visit):
    coming = large_event(bots=60, starts_at=clock.now() + timedelta(hours=30))
    running, finished = large_event(bots=11), large_event(bots=1)
    for event in (running, finished):
        event.direct(directing.start_now)
    running.direct(directing.pause)
    running.direct(directing.announce, text="Pizza" * 40)
    finished.direct(directing.remove_player, entry_id=finished.row.entries.get(user=None).pk)
    StandingEvent.objects.update(bots_fill=False)
    spin = StandingEvent.objects.get(name="Spin 1,000")
    waiting = registration.join_standing(standing=spin, user=user(LONG_NAME))
    site.serve()

    events = [event.row.get_absolute_url() for event in (coming, running, finished)]
    player = visit("/help/tournaments/", user=user(LONG_NAME))
    found = faults(player) + faults_of(player, "/tournaments/", waiting.get_absolute_url(), *events)
    found += faults_of(player, running.felt_of(LONG_NAME).table.get_absolute_url())
    stranger = visit()
    found += faults(stranger) + faults_of(stranger, *(f"{path}clock/" for path in events))
    found += faults_of(stranger, f"/tournaments/join/{spin.pk}/", events[0])
    stranger.click("#open-invite")
    assert found + faults(stranger, "dialog[open]") == []


@pytest.mark.exhaustive
def test_the_directors_pages(site, visit):
    coming, running = (
        large_event(bots=2, repeats="weekly", local_time=clock.now().time()),
        large_event(bots=11),
    )
    running.direct(directing.start_now)
    running.direct(directing.pause)
    site.serve()

    path = coming.row.get_absolute_url()
    dee = visit("/tournaments/new/sit-and-go/", user=director())
    found = faults(dee) + faults_of(dee, f"{path}console/", f"{running.row.get_absolute_url()}console/")
    for step in STEPS:
        if step == "remove":
            dee.get_by_label(f"Remove {LONG_NAME}").click()
        else:
            dee.evaluate("id => document.getElementById(id).showModal()", f"step-{step}")
        found += faults(dee, "dialog[open]")
        dee.keyboard.press("Escape")

    found += faults_of(dee, "/tournaments/new/event/", f"{path}edit/")
    unfold(dee)
    dee.click("#tool-edit")
    dee.fill("#big-blind-0", "lots")
    dee.fill("[name=start]", "2020-01-01T12:00")
    dee.get_by_role("button", name="Save the changes").click()
    expect(dee.locator(".level-row.faulty")).to_be_visible()
    for tool in dee.locator(".tool summary").all():
        tool.click()
    assert found + faults(dee) == []
