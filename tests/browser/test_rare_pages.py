"""The pages that say why there is nothing to see, each drawn straight from its template."""

from functools import partial

import pytest
from django.template.loader import render_to_string
from django.utils import translation

from tests.languages import pseudo
from tests.support.vocabulary import Felt, known

pytestmark = [pytest.mark.once, pytest.mark.exhaustive]

TEMPLATES = (
    *("400", "403", "500", "errors/stale_form", "errors/too_many", "accounts/locked_out"),
    *("accounts/sign_up_closed", "history/not_yours", "history/no_previous", "history/withdrawn"),
    *("lobby/renewed", "clubs/suspended", "clubs/news/not_a_member", "clubs/passes/withdrawn"),
)


def show(template, context, page, language):
    with translation.override(language):
        html = render_to_string(f"{template}.html", context)
    page.route(f"**/{template}", lambda route: route.fulfill(body=html, content_type="text/html"), times=1)
    page.goto(f"/{template}")


def test_each_holds_every_language(slow_site, visit, inspect, settings, pseudo_catalogues):
    pseudo.offer(settings, pseudo_catalogues)
    name = "W" * 20
    table = Felt.opened(name).table
    context = {"table": table, "table_path": table.get_absolute_url(), "name": known(name).name}
    page = visit("/healthz")
    for template in TEMPLATES:
        show(template, context, page, "en")
        inspect(page, f"rare-{template.replace('/', '-')}", again=partial(show, template, context))
