"""Every tournament page and dialog, with long names and large numbers: it passes `inspect`."""

from datetime import timedelta

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from accounts import clock
from engine.games import FIVE_CARD_STUD
from engine.tournament.levels import Break, Level
from tests.browser.folds import unfold
from tests.browser.layout import AT_THE_TABLE, ON_A_PAGE
from tests.tournaments.event import Event, conditions, director, user
from tournaments.forms.console import STEPS
from tournaments.models import EntryNotice, StandingEvent
from tournaments.running import directing, registration, scheduling

pytestmark = [pytest.mark.once, pytest.mark.exhaustive]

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
NO_WIDER = "() => (document.documentElement.scrollWidth > innerWidth ? ['The page is too wide'] : [])"
WITHOUT_SCROLLING = f"""() => [...({ON_A_PAGE})(), ...[...document.querySelectorAll(".scroller")]
  .filter((each) => each.scrollWidth > each.clientWidth).map((each) => `${{each.id}} scrolls sideways`)]"""


def inspect_each(inspect, page, paths):
    for view, path in paths.items():
        assert page.goto(path).ok
        inspect(page, f"tournament-{view}", WITHOUT_SCROLLING)


def open_everything(page):
    page.evaluate("document.querySelectorAll('details').forEach((it) => (it.open = true))")


def large_event(*, bots, **changes):
    event = Event(scheduling.schedule(by=director(), conditions=conditions(**LARGE | changes)), None)
    event.register(LONG_NAME)
    return event.add_bots(bots)


def test_the_players_pages(site, visit, inspect):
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

    states = {"coming": coming, "running": running, "finished": finished}
    events = {state: event.row.get_absolute_url() for state, event in states.items()}
    player = visit(running.felt_of(LONG_NAME).table.get_absolute_url(), user=user(LONG_NAME))
    expect(player.locator("body.connected")).to_be_attached()
    inspect(player, "tournament-table-under-notices", NO_WIDER)
    inspect_each(
        inspect, player, {"listing": "/tournaments/", "waiting": waiting.get_absolute_url(), **events}
    )
    clocks = {f"{state}-clock": f"{path}clock/" for state, path in events.items()}
    paths = {"in-lobby": "/", "spin": f"/tournaments/join/{spin.pk}/", "of-a-stranger": events["coming"]}
    inspect_each(inspect, stranger := visit("/healthz"), clocks | paths)
    stranger.click("#open-invite")
    inspect(stranger, "tournament-invite")


def test_a_paused_table_with_the_largest_stacks(site, visit, inspect):
    event = large_event(bots=8)
    event.direct(directing.start_now)
    event.direct(directing.pause)
    EntryNotice.objects.all().delete()
    site.serve()
    player = visit(event.felt_of(LONG_NAME).table.get_absolute_url(), user=user(LONG_NAME))
    expect(player.locator("body.connected")).to_be_attached()
    inspect(player, "tournament-table", AT_THE_TABLE)


def test_the_directors_pages(site, visit, inspect):
    coming, running = (
        large_event(bots=2, repeats="weekly", local_time=clock.now().time()),
        large_event(bots=11),
    )
    running.direct(directing.start_now)
    running.direct(directing.pause)
    site.serve()

    path = coming.row.get_absolute_url()
    dee = visit("/healthz", user=director())
    consoles = {"coming-console": f"{path}console/", "console": f"{running.row.get_absolute_url()}console/"}
    inspect_each(inspect, dee, consoles)
    for step in STEPS:
        if step == "remove":
            dee.get_by_label(f"Remove {LONG_NAME}").click()
        else:
            dee.evaluate("id => document.getElementById(id).showModal()", f"step-{step}")
        inspect(dee, f"tournament-step-{step}")
        dee.keyboard.press("Escape")


def test_the_forms(site, visit, inspect):
    coming = large_event(bots=2, repeats="weekly", local_time=clock.now().time())
    site.serve()

    dee = visit("/healthz", user=director())
    forms = {"sit-and-go-form": "/tournaments/new/sit-and-go/", "form": "/tournaments/new/event/"}
    inspect_each(inspect, dee, forms | {"edit": f"{coming.row.get_absolute_url()}edit/"})
    unfold(dee)
    dee.click("#tool-edit")
    dee.fill("#big-blind-0", "lots")
    dee.fill("[name=start]", "2020-01-01T12:00")
    dee.get_by_role("button", name="Save the changes").click()
    expect(dee.locator(".level-row.faulty")).to_be_visible()
    open_everything(dee)
    inspect(dee, "tournament-edit-refused", WITHOUT_SCROLLING)

    def add_purchases(page, language=None):
        open_everything(page)
        page.check("[name=has_rebuys]")
        page.check("[name=has_add_on]")

    dee.goto(forms["form"])
    add_purchases(dee)
    inspect(dee, "tournament-form-unfolded", WITHOUT_SCROLLING, again=add_purchases)


def test_a_stud_console_with_rebuys_and_the_form_for_a_deal(site, visit, inspect):
    extras = {"rebuys": 2, "rebuy_levels": 2, "rebuy_price": 50, "add_on_chips": 2000, "bounty": 50}
    stud = {"game_key": "five-card-stud", "game": FIVE_CARD_STUD}
    buying, dealing = (
        Event(scheduling.schedule(by=director(), conditions=conditions(**stud | more)), None)
        for more in (extras, {})
    )
    dealing.register("Dee")
    for event in (buying, dealing):
        event.add_bots(2).direct(directing.start_now)
        event.direct(directing.pause)
    site.serve()

    path = buying.row.get_absolute_url()
    paths = {"stud-console": f"{path}console/", "stud-clock": f"{path}clock/"}
    paths["deal"] = reverse("tournament_deal", args=[dealing.row.code])
    inspect_each(inspect, dee := visit("/healthz", user=director()), paths)
    expect(dee.locator("#deal-form")).to_be_visible()
