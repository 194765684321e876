"""What only a browser shows of editing an event: the form's live warning, and the entrant's notice."""

from datetime import time, timedelta

import pytest
from playwright.sync_api import expect

from accounts import clock
from tests.browser.folds import unfold
from tests.browser.playing import PHONE, button
from tests.support.programs import eventually
from tests.tournaments.event import Event, conditions, director, user
from tournaments.models import EntryNotice
from tournaments.running import scheduling

pytestmark = pytest.mark.once


@pytest.mark.exhaustive
def test_the_form_warns_as_it_is_typed_and_an_entrant_on_another_page_is_told_of_the_edit(site, visit):
    start = clock.now() + timedelta(days=2)
    weekly = conditions(starts_at=start, repeats="weekly", local_time=time(20))
    friday = Event(scheduling.schedule(by=director(), conditions=weekly), None)
    site.serve()
    edit = f"{friday.row.get_absolute_url()}edit/"
    dee = visit(edit, user=director())
    unfold(dee)
    dee.get_by_label("Late registration").fill("2")
    dee.get_by_label("Prize table").fill("50/30/20")
    expect(dee.locator("#late-warning")).to_contain_text("would close at once")
    dee.get_by_label("Least entrants").fill("4")
    expect(dee.locator("#late-warning")).to_have_text("")
    expect(dee.get_by_label("Least entrants")).to_be_focused()

    friday.register("Ada")
    ada = visit("/help/", user=user("Ada"), size=PHONE, timezone_id="Asia/Tokyo", locale="en-GB")
    dee.goto(edit)
    dee.get_by_label("Start", exact=True).fill(f"{start:%Y-%m-%d}T03:00")
    button(dee, "Save the changes").click()
    expect(ada.locator(".notice time")).to_contain_text(f"{start.year}, 12:00")
    button(ada, "Dismiss").click()
    eventually(lambda: not EntryNotice.objects.exists())
