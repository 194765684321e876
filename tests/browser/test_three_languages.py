"""An evening of three people, each in a language of their own. With SCREENSHOTS set, every step is saved there."""

import re
from functools import partial

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from accounts import clock
from accounts.languages.numbers import chips, number, ordinal
from engine.tournament.levels import Level
from tests.browser.conftest import DESKTOP
from tests.browser.evening import Evening, Player
from tests.browser.hurrying import deal_again, deal_first_hands, hurry, move_on, run_out, showdown
from tests.browser.playing import PHONE, check_or_call, press
from tests.browser.witness import foreign, texts_in
from tests.support.programs import eventually
from tests.support.vocabulary import known
from tests.tournaments.event import Event, conditions, director
from tournaments.models import EntryNotice, StandingEvent, Tournament
from tournaments.running import directing, scheduling

pytestmark = [pytest.mark.once, pytest.mark.exhaustive]

BIG_BLIND = 100
TERMS = {"stack": 20_000, "entry": 1000, "structure": (Level(50, BIG_BLIND, 0, 60),), "turn_seconds": 300}
ADA, INIGO, DIMITRA = "Ada", "Íñigo", "Δήμητρα"
AVATARS = {ADA: "fox", INIGO: "bull", DIMITRA: "owl"}
REACTIONS = {ADA: "nice", INIGO: "laugh", DIMITRA: "wow"}
OWN_SIZES = {ADA: 2.2, INIGO: 3.5, DIMITRA: 2.4}
NOTE = "Zzz 3bet x4"


def arrive(visit):
    """Dimitra's phone asks for English, and she chooses Greek."""

    def device(name, **options):
        return visit("/preferences/", user=known(name), **options)

    phone = {"size": PHONE, "has_touch": True}
    ada = device(ADA, size=DESKTOP, locale="en-GB")
    inigo = device(INIGO, locale="es-ES", **phone)
    dimitra = device(DIMITRA, locale="en-US", color_scheme="light", **phone)
    dimitra.get_by_role("button", name="Ελληνικά").click()
    expect(dimitra.locator("html")).to_have_attribute("lang", "el")
    return Evening(Player(ADA, "en", ada), Player(INIGO, "es", inigo), Player(DIMITRA, "el", dimitra))


def take_seats(evening, event):
    """Once it is full, the site takes each of them to the table."""
    (felt,) = eventually(lambda: event.felts)
    for player in evening:
        player.is_at(felt)
    return felt


def register(evening):
    terms = TERMS | {"kind": "sit and go", "starts_at": None, "is_private": True, "shares": (70, 30)}
    terms |= {"name": "Kalispera Cup", "least_players": 3, "most_players": 3}
    event = Event(scheduling.schedule(by=director(), conditions=conditions(**terms)), None)
    for player in evening:
        player.page.goto(event.row.get_absolute_url())
    evening.step("invitation")
    for player in evening:
        player.find("form.register button").click()
        eventually(event.row.entries.filter(user__name=player.name).exists)
    return event, take_seats(evening, event)


def pick_avatars(evening, felt):
    for player in evening:
        player.opens_card(felt, player.name).locator(f"[name=avatar][value={AVATARS[player.name]}]").check()
    for player in evening:
        for name, avatar in AVATARS.items():
            expect(player.chair(felt, name).locator(f".avatar.is-{avatar}")).to_be_visible()
    evening.step("avatars")
    for player in evening:
        player.closes_dialog()


def set_own_sizes(evening):
    for player in evening:
        player.find("[data-open=menu]").click()
        player.find("#menu [data-open=preferences]").click()
        size = player.reads(number, OWN_SIZES[player.name])
        for stage in ("opening", "reraising"):
            field = player.find(f"#bet-sizes [data-stage={stage}] input").first
            field.fill(size)
            field.press("Enter")
            expect(field).to_have_value(f"{size}×")
    evening.step("own-sizes")
    for player in evening:
        player.closes_dialog()


def start_on_the_bubble(evening, event):
    now = clock.now()
    Tournament.objects.filter(pk=event.id).update(hold_ends_at=now, due_at=now)
    for player in evening:
        expect(player.find(".ribbon.bubble h2")).to_have_text(player.words("On the bubble"))
        player.is_told(player.words("On the bubble"))
    evening.step("bubble")


def raise_by_own_sizes(evening, felt):
    bet = BIG_BLIND
    for _ in evening:
        player = evening.mover(felt)
        size = OWN_SIZES[player.name]
        player.find(".shortcuts").get_by_text(f"{player.reads(number, size)}×", exact=True).click()
        evening.step("own-size", player)
        press(player.page, "[value=raise]")
        evening.logs(player.name, bet := round(bet * size))
    evening.step("raised")
    for _ in range(2):
        check_or_call(evening.mover(felt).page)


def type_an_amount(evening, felt):
    """One of them on each street. The others check to them, and call."""
    for bettor in evening:
        while (player := evening.mover(felt)) is not bettor:
            check_or_call(player.page)
        bettor.find("#controls [name=amount]").fill("1.500")
        expect(bettor.find("[data-shows-amount]")).to_have_text(bettor.reads(chips, 1500))
        evening.step("typed", bettor)
        press(bettor.page, "[value=raise]")
        assert felt.hand.bet == 1500
        evening.logs(bettor.name, 1500)
        for _ in range(2):
            check_or_call(evening.mover(felt).page)
    run_out(felt)
    for player in evening:
        expect(player.find("#result .winner strong")).to_have_text(ADA)
    evening.step("showdown")


def react(evening):
    for sender in evening:
        sender.find("#react").click()
        evening.step("tray", sender)
        sender.find(f"#reactions [value={REACTIONS[sender.name]}]").click()
        for player in evening:
            eventually(partial(player.witness.has_shown, f"reaction face-{REACTIONS[sender.name]}"))
    evening.step("reactions")


def note_and_befriend(evening, felt):
    ada, inigo, dimitra = evening
    card = dimitra.opens_card(felt, INIGO)
    card.locator("textarea").fill(NOTE)
    card.locator("#seat-note button").click()
    expect(card.locator("#seat-card-outcome")).not_to_be_empty()
    card.locator("[value=ask]").click()
    expect(card).to_contain_text(dimitra.words("Request sent"))
    inigo.opens_card(felt, DIMITRA).locator("[value=accept]").click()
    expect(inigo.find("#seat-card")).to_contain_text(inigo.words("Your friend"))
    expect(ada.opens_card(felt, INIGO).locator("textarea")).to_have_value("")
    evening.step("seat-card")
    for player in evening:
        player.closes_dialog()
        player.opens_card(felt, INIGO)
    expect(card.locator("textarea")).to_have_value(NOTE)
    expect(card).to_contain_text(dimitra.words("Your friend"))
    for player in evening:
        player.closes_dialog()


def see_the_chances(evening, felt):
    """Aces against kings. Before the flop 82.6% is estimated. After 2 2 7 the kings win 83 of 990 run-outs."""
    evening.stack_deck(felt, ADA, INIGO)
    evening.go_all_in(felt, ADA, INIGO)
    for street, chances in (("preflop", ("8[23]", "1[78]")), ("flop", ("92", "8"))):
        for player in evening:
            for name, chance in zip((ADA, INIGO), chances, strict=True):
                expect(player.chair(felt, name).locator(".chance b")).to_have_text(
                    re.compile(rf"^{chance}\s?%$")
                )
        evening.step(f"chances-{street}")
        hurry(felt)
    run_out(felt)
    evening.step("all-in-result")


def go_out(evening, player, place):
    verdict = player.words("You finished %(place)s.") % {"place": player.reads(ordinal, place)}
    expect(player.find(".going-out.moment")).to_contain_text(verdict)
    player.is_told(verdict)
    evening.step("going-out")
    player.find("#watch-on").click()
    expect(player.find(".going-out.moment")).to_have_count(0)


def see_the_podium(evening):
    for player in evening:
        expect(player.find(".fresh .podium .finisher bdi")).to_have_text([ADA, DIMITRA, INIGO])
        prizes = [player.reads(chips, prize) for prize in (2100, 900)]
        expect(player.find(".podium .finisher strong")).to_have_text(prizes)
        expect(player.find(f".podium .you .avatar.is-{AVATARS[player.name]}")).to_be_visible()
        player.is_told(prizes[0])
    evening.step("podium")


def take_the_rematch(evening, event):
    ada, *others = evening
    ada.find("#do-rematch").click()
    expect(ada.find("#registered")).to_be_visible()
    for player in others:
        player.is_told(player.words("%(name)s has opened a rematch on the same terms.") % {"name": ADA})
    evening.step("rematch-offered")
    for player in others:
        player.find("#do-rematch").click()
    take_seats(evening, Event(Tournament.objects.filter(name__contains=event.row.name).latest("pk"), None))
    evening.step("rematch")


def finish(evening, event):
    """Out of their sight: all go all in, and the largest stack wins."""
    for player in evening:
        player.page.goto("/manifest.webmanifest")
    showdown(event, *sorted(event.stacks, key=event.stacks.get, reverse=True))
    assert event.row.is_over
    EntryNotice.objects.all().delete()


def spin(evening):
    standing = StandingEvent.objects.filter(is_spin=True).first()
    for player in evening:
        player.page.goto(reverse("tournament_join", args=[standing.pk]))
        evening.step("spin-offer", player)
        player.find("main form button.gold").click()
        eventually(Tournament.objects.filter(standing=standing, entries__user__name=player.name).exists)
    event = Event(Tournament.objects.get(standing=standing, entries__user__name=ADA), None)
    take_seats(evening, event)
    for player in evening:
        drawn = f"×{player.reads(chips, event.row.multiplier)}"
        expect(player.find(".spin-draw .outcome strong")).to_have_text(drawn)
        player.is_told(drawn)
    evening.step("spin")
    deal_first_hands(event)
    finish(evening, event)


def reach_a_final_table(evening):
    """Of seven players. The other four have no browsers, and the test plays the hands."""
    terms = TERMS | {"name": "Gran Domingo", "table_size": 6, "shares": (50, 30, 20)}
    event = Event(scheduling.schedule(by=director(), conditions=conditions(**terms)), None)
    for name in (*evening.named, "Jonas", "Noor", "Priya", "Oskar"):
        event.register(name)
    event.direct(directing.start_now)
    deal_first_hands(event)
    first = event.felt_of("Oskar")
    (second,) = (felt for felt in event.felts if felt.id != first.id)
    showdown(event, next(name for name in first.dealt_in if name != "Oskar"), "Oskar")
    if len(event.felts) > 1:
        second.fold_round()
        move_on(second)
    eventually(lambda: len(event.felts) == 1)
    (final,) = event.felts
    final.fold_round()
    move_on(final)
    EntryNotice.objects.all().delete()
    for player in evening:
        player.goes_to(final)
        expect(player.find(".ribbon.final h2")).to_have_text(player.words("You made the final table!"))
        expect(player.find(".finalists li")).to_have_count(6)
        evening.step("final-table", player)
    finish(evening, event)


def see_charts_and_front_pages(evening, event):
    _, inigo, dimitra = evening
    for player in evening:
        player.page.goto(event.row.get_absolute_url())
        expect(player.find("#stacks svg").first).to_be_visible()
        expect(player.find("#stacks figcaption")).to_contain_text(player.reads(chips, 60_000))
    evening.step("results", whole_page=True)
    for player in evening:
        player.page.goto("/profile/")
        expect(player.find(".line-chart svg").first).to_be_visible()
    evening.step("profile", whole_page=True)
    for player in evening:
        player.page.goto("/")
        expect(player.find(".greeting h1")).to_contain_text(player.name)
        expect(player.find(f".greeting .avatar.is-{AVATARS[player.name]}")).to_be_visible()
        expect(player.find(".own-tables li")).to_have_count(1)
        place = player.reads(ordinal, event.results[player.name][0])
        expect(player.find(".results li").filter(has_text=event.row.name)).to_contain_text(place)
    expect(dimitra.find(".faces li")).to_have_text([INIGO])
    expect(inigo.find(".faces li")).to_have_text([DIMITRA])
    evening.step("front-page", whole_page=True)


def test_three_people_play_a_tournament_in_three_languages(slow_site, visit):
    ada, inigo, dimitra = evening = arrive(visit)
    # Ada allows motion for a while, which shows that the others' witnesses would have noticed any.
    ada.page.emulate_media(reduced_motion="no-preference")
    spin(evening)
    ada.page.emulate_media(reduced_motion="reduce")
    reach_a_final_table(evening)

    event, felt = register(evening)
    pick_avatars(evening, felt)
    set_own_sizes(evening)
    start_on_the_bubble(evening, event)
    evening.stack_deck(felt, ADA)
    raise_by_own_sizes(evening, felt)
    type_an_amount(evening, felt)
    note_and_befriend(evening, felt)
    deal_again(felt)
    see_the_chances(evening, felt)
    ada.page.emulate_media(reduced_motion="no-preference")
    react(evening)
    deal_again(felt)
    go_out(evening, inigo, 3)
    evening.stack_deck(felt, ADA, DIMITRA)
    evening.go_all_in(felt, ADA, DIMITRA)
    run_out(felt)
    hurry(felt)
    see_the_podium(evening)
    ada.page.emulate_media(reduced_motion="reduce")
    take_the_rematch(evening, event)
    see_charts_and_front_pages(evening, event)

    faults = {}
    for player in evening:
        witness = player.witness
        assert (NOTE in "".join(witness.frames + witness.shown)) == (player is dimitra)
        for source, documents in (("sent", witness.frames), ("shown", witness.shown)):
            texts = texts_in(documents)
            faults[player.language, source] = foreign(texts, player.language)
            # The search does find another's language where there is some.
            assert all(len(foreign(texts, other.language)) > 30 for other in evening if other is not player)
    assert not any(faults.values()), "\n".join(f"{key}: {it}" for key in faults for it in faults[key])
    assert ada.witness.moved >= {"card", "wager", "reaction", "wheel", "confetti"}
    assert inigo.witness.moved == dimitra.witness.moved == set()
