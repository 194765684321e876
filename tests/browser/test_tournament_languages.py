"""A tournament's forms, console and clock in Greek and the light theme, and the form's folds in use."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from engine.games import FIVE_CARD_STUD
from engine.tournament.structures import PRESETS
from tests.browser.folds import unfold
from tests.tournaments.event import Event, conditions, director, user
from tests.tournaments.forms import NEW_EVENT, NEW_SIT_AND_GO
from tournaments.models import StandingEvent, Tournament
from tournaments.running import directing, scheduling

pytestmark = pytest.mark.once

SMALL_PHONE = (360, 640)
GREEK_BY_DAY = {"locale": "el", "color_scheme": "light", "size": SMALL_PHONE}


def test_a_first_tournament_needs_no_fold(site, visit):
    site.serve()
    ada = visit(NEW_EVENT, user=user("Ada"), locale="es", size=SMALL_PHONE)
    ada.get_by_label("Nombre del torneo").fill("Viernes")
    ada.get_by_label("Stack").fill("15.000")
    ada.click("#tool-deep")
    expect(ada.locator("#first-stakes")).to_have_text("Ciegas 25/50")
    expect(ada.locator("#tool-deep")).to_have_attribute("aria-pressed", "true")
    expect(ada.locator("#tool-deep")).to_be_focused()
    expect(ada.locator(".terms-fold[open]")).to_have_count(0)

    ada.get_by_role("button", name="Crear el torneo").click()

    expect(ada.locator("h1")).to_have_text("Viernes")
    made = Tournament.objects.get(name="Viernes")
    assert (made.stack, made.structure) == (15_000, PRESETS["deep"])

    ada.goto(NEW_SIT_AND_GO)
    ada.select_option("[name=game]", "five-card-stud")
    expect(ada.locator("#id_minutes_helptext")).to_have_text("El ante empieza en 20.")


@pytest.mark.exhaustive
def test_the_pages_hold_greek_in_the_light_theme(site, visit, inspect):
    terms = conditions(rebuys=2, rebuy_levels=2, rebuy_price=50, add_on_chips=2000, bounty=50, late_levels=2)
    event = Event(scheduling.schedule(by=director(), conditions=terms), None).add_bots(4)
    event.direct(directing.start_now)
    event.direct(directing.pause)
    stud = conditions(game_key="five-card-stud", game=FIVE_CARD_STUD)
    last_table = Event(scheduling.schedule(by=director(), conditions=stud), None)
    last_table.register("Dee")
    last_table.add_bots(2).direct(directing.start_now)
    last_table.direct(directing.pause)
    site.serve()
    path, spin = event.row.get_absolute_url(), StandingEvent.objects.filter(is_spin=True).last()

    dee = visit(NEW_EVENT, user=director(), **GREEK_BY_DAY)
    inspect(dee, "greek-event-form")
    unfold(dee)
    dee.check("[name=has_rebuys]")
    dee.check("[name=has_add_on]")
    dee.click("#tool-edit")
    expect(dee.locator(".level-rows")).to_be_visible()
    dee.click("#generate-tool summary")
    inspect(dee, "greek-event-form-unfolded")
    for view, address in {
        "sit-and-go-form": NEW_SIT_AND_GO,
        "listing": "/tournaments/",
        "spin": f"/tournaments/join/{spin.pk}/",
        "clock": f"{path}clock/",
        "console": f"{path}console/",
        "stud-console": f"{last_table.row.get_absolute_url()}console/",
        "deal": reverse("tournament_deal", args=[last_table.row.code]),
    }.items():
        dee.goto(address)
        inspect(dee, f"greek-{view}")
    expect(dee.locator("#deal-form")).to_be_visible()
