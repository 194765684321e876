import re
from contextlib import suppress
from datetime import timedelta
from unittest.mock import patch

import pytest
from playwright.sync_api import TimeoutError as TooLate
from playwright.sync_api import expect

from accounts import clock
from engine.notation.blind_structures.spreadsheet import read_structure_file
from engine.tournament.levels import Break, Level
from tables.models import Seat
from tests.browser.folds import unfold
from tests.browser.playing import PHONE, READY, button, on_turn
from tests.support.programs import eventually
from tests.tournaments.event import Event, director, gain, go_all_in, stack_deck, user
from tournaments.models import StandingEvent, Tournament
from tournaments.running import directing

pytestmark = pytest.mark.once

SHEET = "\ufeffFriday levels;;\r\n\r\nDuration;Blinds;Ante\r\n15 min;25/50;-\r\n5;Break;\r\n15 min;1,000/2k;200\r\n"


def shove_if_asked(page):
    if not page.locator(READY).count():
        return
    # The hand can end, or the page leave for another table, between two of these clicks.
    with suppress(TooLate):
        if (all_in := page.locator(f"{READY} [data-amount]").last).count():
            all_in.click(timeout=2000)
        page.locator(READY).locator(".actions button").last.click(timeout=2000)
        if page.locator("#confirm[open]").count():
            button(page, "Yes").click(timeout=2000)


def beats_everyone(page, felt, name):
    """In the hand just dealt. The others have no browser, and act through the services."""
    number = felt.table.hand_number
    stack_deck(felt, name)

    def is_all_in():
        if (mover := felt.to_act) == name:
            shove_if_asked(page)
        elif mover and felt.table.hand_number == number:
            go_all_in(felt, mover)
        return not mover

    eventually(is_all_in, 60)


def plays_to_the_end(page, event):
    """All in on every hand, at blinds that the bots cannot sit out."""
    on_turn(page)
    event.direct(directing.change_level, level=16)
    eventually(lambda: shove_if_asked(page) or event.row.is_over, 150)
    place, prize = event.results["Ada"]
    expect(page.locator("#standing")).to_contain_text(
        re.compile("You won" if place == 1 else "You (finished|tied)")
    )
    expect(page.locator("#standing")).to_contain_text(f"{prize:,} credits" if prize else "No prize")
    assert event.row.status == "finished" and gain("Ada") == prize - event.row.entry
    page.get_by_role("link", name=re.compile("Results|Standings")).click()
    expect(page.locator("#standings tbody tr")).to_have_count(event.row.most_players)


def take_step(console, opener, verb):
    button(console, opener).click()
    console.locator("dialog[open]").get_by_role("button", name=verb, exact=True).click()
    expect(console.locator("dialog[open]")).to_have_count(0)


def test_an_event_is_imported_and_scheduled_and_a_player_is_seated_moved_and_paid(site, visit):
    site.serve()
    ada = visit("/tournaments/", size=PHONE, timezone_id="Asia/Tokyo", locale="en-GB")
    dee = visit("/tournaments/", user=director(), timezone_id="America/Phoenix")
    dee.get_by_role("link", name="Schedule an event").click()
    unfold(dee)
    for label, typed in (
        ("Tournament name", "Friday"),
        ("Start", f"{clock.now() + timedelta(days=2):%Y-%m-%d}T20:00"),
        ("Seats a table", "3"),
        ("Prize table", "70/30"),
        ("Seconds a turn", "300"),
    ):
        dee.get_by_label(label, exact=True).fill(typed)
    dee.get_by_text("Import a spreadsheet").click()
    dee.get_by_label("A CSV file").set_input_files(
        {"name": "friday.csv", "mimeType": "text/csv", "buffer": SHEET.encode()}
    )
    expect(dee.locator("#structure-summary")).to_contain_text("2 levels and 1 break")
    button(dee, "Schedule the event").click()
    dee.get_by_role("link", name="Direct").click()
    friday = Event(Tournament.objects.get(name="Friday"), None)
    assert friday.row.structure == (Level(25, 50, 0, 15), Break(5), Level(1000, 2000, 200, 15))

    tile = ada.get_by_role("link", name="Friday")
    expect(tile.locator("time")).to_contain_text("12:00")
    tile.click()
    for name in ("P1", "P2", "P3"):
        friday.register(name)
    ada.locator(".register input[name=name]").fill("Ada")
    button(ada, "Register for 200").click()
    expect(ada.locator("#registered")).to_be_visible()
    expect(dee.locator("#standings")).to_contain_text("Ada")
    take_step(dee, "Start now", "Start")
    expect(dee.locator("#floor-tables > .panel")).to_have_count(2)
    Seat.objects.exclude(user=user("Ada")).update(seen_at=clock.now() + timedelta(hours=1))

    first = friday.felt_of("Ada")
    (final,) = (felt for felt in friday.felts if felt.id != first.id)
    expect(ada).to_have_url(first.table.get_absolute_url())
    expect(ada.locator("#banner")).to_contain_text("240 (2nd)")
    eventually(lambda: first.to_act)
    beats_everyone(ada, first, "Ada")
    expect(ada).to_have_url(final.table.get_absolute_url())
    expect(dee.locator("#floor-tables > .panel")).to_have_count(1)
    final.fold_round()
    eventually(lambda: final.table.hand_number == 2)
    beats_everyone(ada, final, "Ada")

    expect(ada.locator("#standing")).to_contain_text("You won Friday! Your prize is 560 credits.")
    expect(dee.locator("#figures .winner")).to_contain_text("Ada")
    assert gain("Ada") == 360


@pytest.mark.exhaustive
def test_a_newcomer_plays_a_sit_and_go_against_bots_to_the_end(site, visit):
    site.serve(FIFTHSTREET_PACE=0.05)
    ada = visit("/tournaments/", size=PHONE)
    ada.get_by_role("link", name=re.compile("Play for 200.*Quick six")).click()
    ada.locator(".register input[name=name]").fill("Ada")
    button(ada, "Register for 200").click()
    expect(ada).to_have_url(re.compile("/t/"))
    plays_to_the_end(ada, Event(Tournament.objects.get(entries__user__name="Ada"), None))


@pytest.mark.exhaustive
def test_a_spin_shows_its_odds_and_then_its_multiplier_and_is_played_to_the_end(site, visit):
    # The test seats the bots itself, so that it decides how long the draw is on show.
    StandingEvent.objects.update(bots_fill=False)
    site.serve(FIFTHSTREET_PACE=0.05)
    ada = visit("/tournaments/", user=user("Ada"), size=PHONE)
    ada.get_by_role("link", name=re.compile("Play for 100.*Spin 100")).click()
    expect(ada.locator("#prizes")).to_contain_text("42.334%")
    button(ada, "Register for 100").click()
    expect(ada.locator("#registered")).to_be_visible()
    with patch("tournaments.running.progress.SECONDS_TO_TAKE_SEATS", 600):
        spin = Event(Tournament.objects.get(entries__user__name="Ada"), None).add_bots(2)

    # No push leaves this process, so the page has to find the seat by itself.
    expect(ada).to_have_url(re.compile("/t/"))
    expect(ada.locator(".headline")).to_have_text(f"×{spin.row.multiplier:,}")
    expect(ada.locator(".felt .card:not(.space)")).to_have_count(0)
    Tournament.objects.filter(pk=spin.id).update(hold_ends_at=clock.now(), due_at=clock.now())
    plays_to_the_end(ada, spin)
    assert sum(prize for _, prize in spin.results.values()) == 100 * spin.row.multiplier


@pytest.mark.exhaustive
def test_a_host_keeps_typing_while_the_console_changes_and_the_clock_follows(site, visit):
    site.serve()
    host = visit("/tournaments/new/sit-and-go/", user=user("Host"))
    host.get_by_label("Bots fill empty seats").check()
    button(host, "Open the Sit & Go").click()
    link = host.get_by_label("Invitation link").input_value()
    projector = visit(f"{link}clock/")
    host.goto(f"{link}console/")
    button(host, "Announce").click()
    host.get_by_label("Announcement", exact=True).fill("Pizza")

    ben = visit(link, user=user("Ben"), size=PHONE)
    button(ben, "Register for 200").click()
    expect(host.locator("#standings")).to_contain_text("Ben")
    host.keyboard.type(" is here")
    host.keyboard.press("Enter")
    for page in (ben, projector):
        expect(page.locator("#announcement")).to_have_text("Pizza is here")
    take_step(host, "Remove Ben", "Remove")
    expect(ben.locator("#closed")).to_contain_text("The director has removed you")

    host.goto(link)
    take_step(host, "Start now", "Start")
    expect(host).to_have_url(re.compile("/t/"))
    host.goto(f"{link}console/")
    take_step(host, "Pause", "Pause")
    expect(projector.locator("#dial")).to_contain_text("Paused")
    expect(host.get_by_role("link", name="Go to your table")).to_be_visible()


@pytest.mark.exhaustive
def test_the_structures_tools_keep_the_rest_of_the_form(site, visit):
    site.serve()
    dee = visit("/tournaments/new/event/", user=director())
    unfold(dee)
    dee.get_by_label("Tournament name").fill("Friday")
    dee.click("#tool-deep")
    expect(dee.locator("#ladder")).to_contain_text("25/50")
    dee.get_by_label("Stack", exact=True).fill("100")
    dee.get_by_text("Generate levels").click()
    expect(dee.locator("#structure-forecast")).to_contain_text(
        "30 entrants, expect a winner after about 1 h."
    )
    dee.get_by_label("Stack", exact=True).fill("10,000")
    dee.get_by_label("Length in minutes").fill("45")
    dee.keyboard.press("Enter")
    expect(dee.locator("#structure-news")).to_contain_text("made to measure")
    button(dee, "Undo").click()
    expect(dee.locator("#tool-deep")).to_have_attribute("aria-pressed", "true")

    dee.get_by_text("Import a spreadsheet").click()
    dee.get_by_label("Or cells pasted").fill("SB\tBB\tMinutes\n50\t25\t10")
    button(dee, "Import").click()
    expect(dee.locator("#import-tool .error")).to_contain_text("Row 2: The small blind (50) is more")
    dee.get_by_label("Or cells pasted").fill("SB\tBB\tMinutes\n50\t100\t10")
    button(dee, "Import").click()
    expect(dee.locator("#structure-summary")).to_contain_text("1 level and no breaks")
    button(dee, "Edit the levels").click()
    button(dee, "Add a level below").click()
    expect(dee.locator("#small-blind-1")).to_be_focused()
    dee.fill("#big-blind-1", "1k")
    with dee.expect_download() as export:
        button(dee, "Export CSV").click()
    button(dee, "Schedule the event").click()
    expect(dee.locator("#conditions")).to_be_visible()
    levels = (Level(50, 100, 0, 10), Level(75, 1000, 0, 10))
    assert Tournament.objects.get(name="Friday").structure == levels
    assert read_structure_file(export.value.path().read_bytes()) == levels
