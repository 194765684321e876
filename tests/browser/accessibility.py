from axe_playwright_python.sync_playwright import Axe

from tests.browser.layout import settle


def barriers(page, view=""):
    """What axe finds serious or critical. The other theme differs only in its contrast."""
    found = violations(page, view)
    was_light = page.evaluate("matchMedia('(prefers-color-scheme: light)').matches")
    page.emulate_media(color_scheme="dark" if was_light else "light")
    found += violations(page, f"{view} in the other theme", runOnly=["color-contrast", "link-in-text-block"])
    page.emulate_media(color_scheme="light" if was_light else "dark")
    return found


def violations(page, view, **options):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    settle(page)
    found = page.evaluate(
        "options => axe.run(options).then(result => result.violations)",
        {"resultTypes": ["violations"], "preload": False, **options},
    )
    return [
        f"{view}: {violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def assert_accessible(page):
    assert barriers(page) == []
