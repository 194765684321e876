"""Each page, dialog and state of the table: it fits every size, and axe finds nothing serious."""

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from playwright.sync_api import expect

from accounts.friends import friendships
from accounts.models import SiteSettings
from engine.bots.styles import Style
from tables import catalogue
from tables.help.topics import TOPICS
from tables.models import Flavour, OwnGame
from tables.play import host_controls, opening, seat_actions
from tests.browser.accessibility import barriers
from tests.browser.layout import AT_THE_TABLE
from tests.browser.playing import PHONE, at_table, button, catch_up, menu, on_turn
from tests.support.friends import befriend
from tests.support.vocabulary import Felt, known, person

pytestmark = [pytest.mark.once, pytest.mark.usefixtures("slow_site")]

LONG_NAME = "Wilhelmina Wentworth"


def inspect_each(inspect, page, paths, prefix=""):
    for path in paths:
        page.goto(path)
        inspect(page, prefix + "-".join(["page", *filter(None, path.split("/"))])[:60])


@pytest.mark.exhaustive
def test_the_lobby_and_account_pages(visit, inspect):
    SiteSettings.objects.update_or_create(pk=1, defaults={"name": "The Wednesday Night Poker Club"})
    user = person(LONG_NAME, password="correct horse")
    befriend(user, person("Ben"))
    friendships.ask(user=person("Cy"), other=user)
    felt = Felt.opened(LONG_NAME, "Ben", title="W" * 40, game="follow-the-queen", is_private=False)
    seat_actions.leave(**Felt.opened(LONG_NAME).by(LONG_NAME))
    reset = [urlsafe_base64_encode(str(user.pk).encode()), default_token_generator.make_token(user)]

    page = visit("/healthz", size=PHONE)
    names = ["lobby", "login", "sign_up", "password_reset", "password_reset_done", "password_reset_complete"]
    paths = [
        *map(reverse, names),
        reverse("password_reset_confirm", args=reset),
        "/join/?code=1",
        "/nowhere/",
    ]
    inspect_each(inspect, page, paths, "visitor-")
    page.goto(reverse("open_table"))
    page.get_by_label("Buy-in", exact=True).fill("lots")
    button(page, "Open the table").click()
    expect(page.get_by_label("Buy-in", exact=True)).to_have_attribute("aria-invalid", "true")
    inspect(page, "page-open")

    names = ["lobby", "account", "password_change", "credits", "friends", "delete_account"]
    paths = [*map(reverse, names), reverse("results", args=[felt.table.code])]
    inspect_each(inspect, page := visit("/healthz", user=user), paths)
    page.goto(reverse("friends"))
    page.click("[data-open^=friend-]")
    inspect(page, "dialog-friend")
    guest = visit(reverse("account"), user=person("Gus", is_guest=True))
    inspect(guest, "page-account-of-a-guest")
    guest.click("[data-open=log-out]")
    inspect(guest, "dialog-log-out")


@pytest.mark.exhaustive
def test_the_help_and_the_flavour_form(visit, inspect):
    widest = {"private": 9, "board": [7], "seats": 4, "wild": "23456789TJQKA"}
    flavour = Flavour.objects.create(name="W" * 40, definition=widest)
    games = [f"games/{key}/" for key in (*catalogue.STANDARD, flavour.key, "retired")]
    page = visit(
        "/admin/tables/flavour/add/", user=person("Sam", is_staff=True, is_superuser=True), size=PHONE
    )
    assert barriers(page) == []
    inspect_each(inspect, page, [f"/help/{path}" for path in ("", *(f"{t.slug}/" for t in TOPICS), *games)])


@pytest.mark.exhaustive
def test_the_pages_of_a_hosts_games(visit, inspect):
    widest = {"private": 9, "board": [7], "seats": 4, "wild": "23456789TJQKA", "wins": "hi-lo"}
    owner = person(LONG_NAME, is_guest=True)
    row = OwnGame.objects.create(owner=owner, name="W" * 40, blurb="W" * 200, definition=widest, token="a")
    page = visit("/games/new/?from=razz", user=owner)
    inspect(page, "page-games-new")
    inspect_each(inspect, page, ["/games/", f"/games/{row.pk}/edit/", f"/games/{row.pk}/"])
    button(page, "Delete").click()
    inspect(page, "dialog-delete-game")
    inspect_each(inspect, visit("/healthz"), ["/games/shared/a/", "/games/shared/b/"])


@pytest.mark.exhaustive
def test_every_dialog_and_panel_of_the_table(visit, inspect):
    felt = Felt.opened("Ada", LONG_NAME, game="naiko", bots=[Style.WILD], turn_seconds=300)
    befriend(known("Ada"), person("Ben"))
    felt.deal(button="Ada")
    page = at_table(visit, felt, "Ada", size=PHONE)
    opened = set()
    for dialog in page.locator("dialog").evaluate_all("all => all.map(each => each.id)"):
        if opener := page.locator(f"[data-open='{dialog}']").all():
            opener[0].dispatch_event("click")
            expect(page.locator(f"#{dialog}")).to_be_visible()
            inspect(page, f"dialog-{dialog}")
            page.keyboard.press("Escape")
            opened.add(dialog)
    assert opened >= {"menu", "chart", "rules", "preferences", "keys", "host", "invite", "chat-mutes"}
    for item, words in (("Hand log", "Preflop"), ("Results", "Download as CSV")):
        menu(page, item)
        expect(page.locator("#side")).to_contain_text(words)
        assert barriers(page) == []
        page.locator("#side").get_by_role("button", name="Close").click()


@pytest.mark.exhaustive
def test_the_hosts_forms_for_games_and_house_rules(visit, inspect):
    felt = Felt.opened("Ada", "Ben", turn_seconds=300)
    felt.set_games(*catalogue.READY_MIXES["split-pots"].keys, order="rotation")
    page = at_table(visit, felt, "Ada", size=PHONE)
    for item, dialog in (("Change the game", "host-games"), ("House rules", "house-rules")):
        menu(page, "Host controls")
        button(page, item).click()
        expect(page.locator(f"#{dialog} .form form")).to_be_visible()
        inspect(page, f"dialog-{dialog}")
        page.keyboard.press("Escape")
    inspect(at_table(visit, felt, "Ben", size=PHONE), "accepting-a-mix", AT_THE_TABLE)


@pytest.mark.exhaustive
def test_every_state_of_the_table(visit, inspect):
    felt = Felt.opened("Ada", size=3, game="follow-the-queen", turn_seconds=300)
    ada, stranger = at_table(visit, felt, "Ada"), visit(felt.table.get_absolute_url(), size=PHONE)

    def state(page, view, words):
        catch_up(page)
        expect(page.locator(".connected main")).to_contain_text(words)
        inspect(page, f"state-{view}", AT_THE_TABLE)

    state(ada, "alone", "Waiting for players")
    state(stranger, "invited", "Sit down")
    felt.join("Ben")
    felt.join("Cy")
    felt.give(Ada=100)
    felt.deal("As Qd 2c Ah Kd 3d Ac Qh 7s 4h 5h 8d 9s Js Tc", button="Ada")
    state(stranger, "watching", "Join the waiting list")
    felt.act(felt.to_act, "raise", 80)
    felt.check_or_call()
    state(ada, "deciding", "all in")
    felt.call_down()
    state(ada, "out-of-chips", "Rebuy")
    state(stranger, "watching-a-showdown", "wins the pot")
    button(ada, "Rebuy").click()
    inspect(ada, "dialog-add-chips")
    ada.keyboard.press("Escape")
    host = host_controls.Host(**felt.by("Ada"))
    host.require_approval(True)
    felt.join("Dee", may_wait=True)
    state(ada, "asked-for-a-seat", "Dee asks for a seat")
    host.allow_spectators(False)
    state(stranger, "no-spectators", "turned spectators off")

    practice = Felt(opening.open_practice(user=known("Ada"), bots=1))
    practice.deal(button="Ada")
    on_turn(page := at_table(visit, practice, "Ada"))
    state(page, "hints", "Call risks 25 to win 75: at these pot odds you must win 25% of the time")
