"""A club's game in Chromium: a manager lets a guest in from the table, hosts it without a seat, and shuts them out."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from accounts import clock
from tests.browser.layout import AT_THE_TABLE, SIZES
from tests.clubs.access.games import club_table
from tests.clubs.club import club_event, club_of
from tests.support.vocabulary import known
from tournaments.clubs.passes import letting_in
from tournaments.models import Evening

pytestmark = [pytest.mark.once, pytest.mark.exhaustive]


def test_a_guest_is_let_in_plays_a_hand_and_is_shut_out(slow_site, visit, inspect):
    club = club_of("Ola", "Ada", "Ben")
    felt = club_table(club, "Ada", turn_seconds=300, is_for_chips=True)
    club_event(club, None)
    path = felt.table.get_absolute_url()

    guest = visit(path, size=SIZES["phone"])
    expect(guest.get_by_role("heading", name="This game is for a club’s members")).to_be_visible()
    inspect(guest, "members-only")

    owner = visit("/", user=known("Ola"))
    inspect(owner, "lobby-of-a-member")
    owner.goto(owner.get_attribute(f"#table-{felt.id}", "href"))
    owner.get_by_role("button", name="Host", exact=True).click()
    owner.get_by_role("switch", name="Approve each new player").click()
    expect(owner.get_by_role("switch", name="Approve each new player")).to_be_checked()
    inspect(owner, "host-of-a-club")
    owner.keyboard.press("Escape")
    owner.locator('header [data-open="invite"]').click()
    managing = visit(owner.get_attribute("#let-in-a-guest", "href"), user=known("Ola"))
    owner.keyboard.press("Escape")
    managing.get_by_role("button", name="Make a guest link").click()

    guest.goto(managing.get_by_label("Guest link", exact=True).last.input_value())
    inspect(guest, "guest-invitation")
    guest.get_by_label("Name").fill("Zed")
    guest.get_by_role("button", name="Come in").click()
    guest.locator("#sit-button button, button#sit-button").click()
    owner.get_by_role("button", name="Let in", exact=True).click()
    expect(guest.locator("#sit")).to_be_hidden()
    expect(managing.locator("#holders")).to_contain_text("Zed")
    inspect(managing, "guests")

    felt.deal(button="Ada")
    managing.get_by_role("button", name="Shut out Zed").click()
    expect(managing.get_by_text("Zed is shut out.")).to_be_visible()
    felt.act("Ada", "fold")
    expect(guest.locator("#result")).to_contain_text("Zed")
    expect(guest.get_by_role("heading", name="This game is for a club’s members")).to_be_visible()

    member = visit(f"/hands/{felt.table.hands.get().pk}/", user=known("Ben"))
    expect(member.get_by_text("As a spectator saw it")).to_be_attached()
    inspect(member, "club-hand", AT_THE_TABLE)

    planned = Evening.objects.create(
        club=club, kind="cash", title="Next Thursday", starts_at=clock.now() + timedelta(days=7)
    )
    guest.goto(letting_in.make_link(evening=planned, by=known("Ola")).get_absolute_url())
    guest.get_by_role("button", name="Come in as Zed").click()
    expect(guest.get_by_role("heading", name="You are on the list")).to_be_visible()
    inspect(guest, "guest-waiting")
