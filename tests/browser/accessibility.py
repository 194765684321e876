from axe_playwright_python.sync_playwright import Axe

from tests.browser.layout import settle


def barriers(page, view=""):
    """What axe finds serious or critical."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    settle(page)
    found = page.evaluate(
        "axe.run({resultTypes: ['violations'], preload: false}).then(result => result.violations)"
    )
    return [
        f"{view}: {violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def assert_accessible(page):
    assert barriers(page) == []
