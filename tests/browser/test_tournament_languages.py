"""A tournament's form in use in Spanish, with its folds shut."""

import pytest
from playwright.sync_api import expect

from engine.tournament.structures import PRESETS
from tests.tournaments.event import user
from tests.tournaments.forms import NEW_EVENT, NEW_SIT_AND_GO
from tournaments.models import Tournament

pytestmark = pytest.mark.once

SMALL_PHONE = (360, 640)


@pytest.mark.exhaustive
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
