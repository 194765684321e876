"""Whether what a player needs is on the screen. With SCREENSHOTS set to a folder, each view is saved there."""

import os
from pathlib import Path

from tests.browser.other_languages import GREEK, twin_of, untranslated

SIZES = {
    "small-phone": (360, 640),
    "phone": (390, 844),
    "phone-sideways": (844, 390),
    "tablet": (820, 1180),
    "desktop": (1440, 900),
}

TIGHTEST = {name: SIZES[name] for name in ("small-phone", "phone-sideways")}

AT_THE_TABLE = Path(__file__).with_name("table_faults.js").read_text()
ON_A_PAGE = Path(__file__).with_name("page_faults.js").read_text()

_STILLNESS = """new Promise(requestAnimationFrame).then(() => Promise.allSettled(document.getAnimations()
  .filter((each) => each.effect.getComputedTiming().endTime < 1000).map((each) => each.finished)))"""


def settle(page):
    """Until the page is laid out, and cards and chips have landed. Clocks run on."""
    page.evaluate(_STILLNESS)


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    settle(page)


def faults_at_every_size(
    page, view, finder=AT_THE_TABLE, sizes=SIZES, also=lambda page, view: [], again=None
):
    """As the page is, and again in Greek and the light theme; with any text that the pseudo-language finds missed."""
    faults = _faults(page, view, finder, sizes) + also(page, view)
    with twin_of(page, GREEK, again) as twin:
        faults += _faults(twin, f"{view}-greek", finder, sizes) + also(twin, f"{view}-greek")
    return faults + untranslated(page, view, again)


def _faults(page, view, finder, sizes):
    """Leaves the page at the size that it had."""
    settle(page)
    faults, before = [], page.viewport_size
    folder, browser = os.environ.get("SCREENSHOTS"), page.context.new_cdp_session(page)
    # Painting, and resizing the window, would take most of the time; layout and hit tests need neither.
    page.evaluate("opacity => document.documentElement.style.opacity = opacity", 1 if folder else 0)
    for name, (width, height) in sizes.items():
        if folder:
            resize(page, (width, height))
            page.screenshot(path=Path(folder, f"{view}-{name}.png"))
        else:
            metrics = {"deviceScaleFactor": 1, "mobile": False, "dontSetVisibleSize": True}
            browser.send("Emulation.setDeviceMetricsOverride", {"width": width, "height": height, **metrics})
        found, *size = page.evaluate(f"[({finder})(), innerWidth, innerHeight]")
        assert size == [width, height]
        faults += [f"{view}, {name}: {fault}" for fault in found]
    browser.detach()
    # Playwright skips a resize to the size that it set last.
    page.set_viewport_size(before | {"height": before["height"] + 1})
    page.set_viewport_size(before)
    page.evaluate("document.documentElement.style.opacity = 1")
    return faults
