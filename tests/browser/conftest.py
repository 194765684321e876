import pytest
from django.conf import settings
from playwright.sync_api import expect, sync_playwright

from tests.browser import other_languages
from tests.browser.accessibility import violations
from tests.browser.layout import ON_A_PAGE, faults_at_every_size
from tests.support.programs import chromium_program
from tests.support.vocabulary import session_of

DESKTOP = (1440, 900)
OF_THE_NETWORK = ("Failed to load resource", "WebSocket", "htmx:", "Response Status Error Code")
# No page lives long enough to repay the optimising of its scripts.
FLAGS = ["--disable-gpu", "--disable-quic", "--js-flags=--max-optimized-bytecode-size=0"]

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def chromium():
    program = chromium_program()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def site(site, pseudo_catalogues):
    site.environment["DJANGO_SETTINGS_MODULE"] = "tests.languages.pseudo_settings"
    site.environment["PSEUDO_LANGUAGE"] = str(pseudo_catalogues)
    return site


@pytest.fixture
def visit(chromium, site):
    """A page in a browser of its own, logged in as `user` if one is given. Script and policy errors fail the test."""
    contexts, errors = [], []

    def note(message):
        is_network = any(words in message.text for words in OF_THE_NETWORK)
        if message.type == "error" and not is_network:
            errors.append(message.text)

    def visit(path="/", *, user=None, size=DESKTOP, **options):
        # Painting motion in software is most of what a browser test costs.
        options.setdefault("reduced_motion", "reduce")
        options.setdefault("color_scheme", "dark")
        context = chromium.new_context(
            base_url=site.url, viewport={"width": size[0], "height": size[1]}, **options
        )
        contexts.append(context)
        context.set_default_timeout(20_000)
        if user:
            context.add_cookies(
                [{"name": settings.SESSION_COOKIE_NAME, "value": session_of(user), "url": site.url}]
            )
        page = context.new_page()
        other_languages.prepare(page, another=visit)
        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def slow_site(site, settings):
    """Running, and so slow that the test deals each hand itself and a result stays on show."""
    settings.PACE = 100
    return site.serve(FIFTHSTREET_PACE=100)


@pytest.fixture
def inspect():
    """Checks a view at every size and with axe, in other languages too. The test fails at its end, with every fault."""
    faults = []

    def inspect(page, view, finder=ON_A_PAGE, again=None):
        faults.extend(faults_at_every_size(page, view, finder, also=violations, again=again))

    yield inspect
    assert not faults, "\n".join(faults)
